import java.io.IOException;
import java.io.InputStream;

public class ScreeningLoader extends ClassLoader {
    private final KeyedLocks locks = new KeyedLocks();
    private final String ownPrefix;

    public ScreeningLoader(ClassLoader parent, String ownPrefix) {
        super(parent);
        this.ownPrefix = ownPrefix;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(ownPrefix)) {
            return super.loadClass(name, resolve);
        }
        Object guard = locks.of(name);
        synchronized (guard) { // want wrong-lock:warning
            Class<?> type = findLoadedClass(name);
            return type != null ? type : copyOf(name);
        }
    }

    private Class<?> copyOf(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
