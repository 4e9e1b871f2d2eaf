// The file is a last try, after the URL has failed as a stream.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class SecondTry {
    InputStream icon() throws IOException {
        URL url = SecondTry.class.getResource("/icon.png");
        try {
            return url.openStream();
        } catch (IOException e) {
            return new FileInputStream(url.getFile()); // want resource-as-file:note
        }
    }
}
