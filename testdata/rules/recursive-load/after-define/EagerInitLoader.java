// Once the class is defined, Class.forName finds it without calling findClass again.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class EagerInitLoader extends ClassLoader {
    private final Path root;

    public EagerInitLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = read(name);
        defineClass(name, bytes, 0, bytes.length);
        return Class.forName(name, true, this);
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try {
            return Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
