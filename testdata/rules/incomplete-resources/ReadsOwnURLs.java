import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

class ReadsItsFolder extends URLClassLoader {
    private final Path classes;

    ReadsItsFolder(Path home) throws IOException {
        super(new URL[0]);
        classes = home.resolve("classes");
        addURL(classes.toUri().toURL());
    }

    public InputStream getResourceAsStream(String name) {
        try {
            return Files.newInputStream(classes.resolve(name));
        } catch (IOException e) {
            return super.getResourceAsStream(name);
        }
    }
}

class ReadsAnotherFolder extends URLClassLoader {
    private final Path classes;
    private final Path overrides;

    ReadsAnotherFolder(Path home) throws IOException {
        super(new URL[0]);
        classes = home.resolve("classes");
        overrides = home.resolve("overrides");
        addURL(classes.toUri().toURL());
    }

    public InputStream getResourceAsStream(String name) { // want incomplete-resources
        try {
            return Files.newInputStream(overrides.resolve(name));
        } catch (IOException e) {
            return super.getResourceAsStream(name);
        }
    }
}
