// findSystemClass is delegation, but it comes only after the own lookup.
// silent broken-delegation
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class AppletLoader extends ClassLoader {
    private final Path root;

    public AppletLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return findClass(name); // want child-first:warning
        } catch (ClassNotFoundException e) {
            return findSystemClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
