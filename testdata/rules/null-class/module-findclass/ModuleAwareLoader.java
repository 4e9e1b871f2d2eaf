// findClass(String, String) is specified to return null for a miss, and may call the other overload.
// silent recursive-load
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class ModuleAwareLoader extends ClassLoader {
    private final Path root;

    public ModuleAwareLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String moduleName, String name) {
        try {
            return findClass(name);
        } catch (ClassNotFoundException e) {
            return null;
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
