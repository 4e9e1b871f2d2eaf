// loadClass defines classes itself and findClass is left as the stub, so Class.forName(Module, name) finds nothing.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class RuleClassLoader extends ClassLoader {
    private final Path root;

    public RuleClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            byte[] bytes = read(name);
            return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning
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
