// Code that asks whether a resource is a folder counts on one.
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

public class TestsForFolder {
    Path templates() throws Exception {
        Path folder = Paths.get(TestsForFolder.class.getResource("templates").toURI()); // want resource-as-file:note
        return Files.isDirectory(folder) ? folder : null;
    }
}
