// Defining a class loads its superclass, which re-enters the map from inside computeIfAbsent.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

public class MemoizingClassLoader extends ClassLoader {
    private final Map<String, Class<?>> defined = new HashMap<>();
    private final Path root;

    public MemoizingClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = read(name);
        return defined.computeIfAbsent(name, key -> defineClass(key, bytes, 0, bytes.length)); // want define-in-compute:error
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try {
            return Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
