import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.List;

class PathThenOpened {
    void loadLibrary() {
        File library = new File(PathThenOpened.class.getResource("/native/libshop.so").getPath()); // want resource-as-file:warning
        System.load(library.getAbsolutePath());
    }

    void readLooseOnes(ClassLoader loader) throws IOException {
        List<URL> found = Collections.list(loader.getResources("shop.properties"));
        found.removeIf(url -> !"file".equals(url.getProtocol()));
        for (URL url : found) new FileReader(url.getFile()).close();
    }
}
