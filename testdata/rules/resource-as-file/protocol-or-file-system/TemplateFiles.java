// One method checks the protocol; the other opens a file system for the jar first.
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;

public class TemplateFiles {
    public long lastModified() throws URISyntaxException {
        URL url = TemplateFiles.class.getResource("/templates/welcome.txt");
        if (!"file".equals(url.getProtocol())) {
            return 0L;
        }
        return new File(url.toURI()).lastModified();
    }

    public byte[] packaged() throws IOException, URISyntaxException {
        URI uri = TemplateFiles.class.getResource("/templates/welcome.txt").toURI();
        try (FileSystem jar = FileSystems.newFileSystem(uri, Collections.<String, Object>emptyMap())) {
            return Files.readAllBytes(Paths.get(uri));
        }
    }
}
