// The name reaches the lookup by way of constants, fields, builders and helpers.
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class Routes {
    private static final String BUILT = String.format("/%s.txt", "built");
    private final String kept;
    private final ClassLoader loader = getClass().getClassLoader();

    Routes() {
        kept = "/kept.txt";
    }

    void lookUp(String name, boolean flag) throws IOException {
        loader.getResource(Names.ROOT + name); // want bad-resource-name:error
        loader.getResource(BUILT); // want bad-resource-name:error "/built.txt"
        loader.getResources(kept); // want bad-resource-name:error
        ClassLoader.getSystemResourceAsStream(flag ? "a" : "/b"); // want bad-resource-name:error
        loader.getResource(absolute(name)); // want bad-resource-name:error
        open("/passed.txt"); // want bad-resource-name:error
        open("right.txt");
        loader.getResource(name.replace('.', File.separatorChar) + ".class"); // want bad-resource-name:warning
        Routes.class.getResource(String.join(File.separator, "a", name)); // want bad-resource-name:warning
        loader.getResource("a" + System.getProperty("file.separator") + "b"); // want bad-resource-name:warning
    }

    URL built(String name) {
        StringBuilder path = new StringBuilder();
        path.append('/');
        path.append(name);
        return loader.getResource(path.toString()); // want bad-resource-name:error
    }

    private static String absolute(String name) {
        return "/" + name;
    }

    private InputStream open(String name) {
        return loader.getResourceAsStream(name);
    }
}

final class Names {
    static final String ROOT = "/conf/";
}
