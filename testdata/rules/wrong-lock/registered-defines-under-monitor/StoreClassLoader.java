// A registered loader defines inside synchronized (this).
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class StoreClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Path root;

    public StoreClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        synchronized (this) { // want wrong-lock:warning
            byte[] bytes = read(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try {
            return Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
