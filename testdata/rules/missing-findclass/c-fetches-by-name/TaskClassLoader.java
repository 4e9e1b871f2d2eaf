// The loader can fetch any class by name, but only through a method the JVM never calls.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class TaskClassLoader extends ClassLoader {
    private final Path root;

    public TaskClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    public Class<?> loadTask(String name) throws IOException {
        byte[] bytes = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning
    }
}
