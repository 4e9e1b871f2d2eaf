// The map of locks is itself written with no lock.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class OwnLockMap extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Map<String, Object> locks = new HashMap<>();

    public OwnLockMap(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Object getClassLoadingLock(String name) {
        return locks.computeIfAbsent(name, key -> new Object()); // want unsafe-shared-state
    }
}
