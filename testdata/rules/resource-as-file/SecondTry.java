// The file is a last try, after the URL has failed as a stream.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class SecondTry {
    // Nobody means to delete from a jar.
    void forget() throws Exception {
        java.nio.file.Files.delete(new java.io.File(SecondTry.class.getResource("/labels.xml").toURI()).toPath()); // want resource-as-file:note
    }

    InputStream icon() throws IOException {
        URL url = SecondTry.class.getResource("/icon.png");
        try {
            return url.openStream();
        } catch (IOException e) {
            return new FileInputStream(url.getFile()); // want resource-as-file:note
        }
    }
}
