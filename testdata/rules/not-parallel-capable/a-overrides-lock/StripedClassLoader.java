// It hands out per-name locks, but unregistered the JVM still locks the whole loader.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public class StripedClassLoader extends URLClassLoader { // want not-parallel-capable:warning
    private final ConcurrentMap<String, Object> locks = new ConcurrentHashMap<>();

    public StripedClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Object getClassLoadingLock(String name) {
        return locks.computeIfAbsent(name, key -> new Object());
    }
}
