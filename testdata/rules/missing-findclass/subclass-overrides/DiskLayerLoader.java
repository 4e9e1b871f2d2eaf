// The concrete base calls findClass, and a subclass in view supplies it.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class DiskLayerLoader extends LayerLoader {
    private final Path root;

    public DiskLayerLoader(Path root) {
        this.root = root;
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
