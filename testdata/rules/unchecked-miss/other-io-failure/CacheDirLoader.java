// The miss is a ClassNotFoundException; only other I/O failures are unchecked.
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

public class CacheDirLoader extends ClassLoader {
    private final Path root;

    public CacheDirLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (NoSuchFileException e) {
            throw new ClassNotFoundException(name, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
