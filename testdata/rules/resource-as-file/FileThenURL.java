// What is no file is opened as a URL.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class FileThenURL {
    InputStream template() throws IOException {
        return open(FileThenURL.class.getResource("page.html").toString());
    }

    private static InputStream open(String location) throws IOException {
        try {
            return new FileInputStream(location);
        } catch (IOException e) {
            return new URL(location).openStream();
        }
    }
}
