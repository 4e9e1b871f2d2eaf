// getFile() of a jar: URL names no file on disk.
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.util.List;

public class WelcomeText {
    public List<String> lines() throws IOException {
        URL url = WelcomeText.class.getResource("/templates/welcome.txt");
        File file = new File(url.getFile()); // want resource-as-file:warning
        return Files.readAllLines(file.toPath());
    }
}
