// One lock for all packages covers the check and definePackage.
// silent wrong-lock
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class ReleaseClassLoader extends ClassLoader {
    private final Object packageLock = new Object();

    static {
        registerAsParallelCapable();
    }

    private final Path root;

    public ReleaseClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = read(name);
        String pkg = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        synchronized (packageLock) {
            if (getPackage(pkg) == null) {
                definePackage(pkg, null, null, null, "acme", "1.0", null, null);
            }
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try {
            return Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
