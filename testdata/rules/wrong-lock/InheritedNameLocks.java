// The subclass is not registered, so the JVM takes its monitor besides the lock for the name.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public class InheritedNameLocks extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ConcurrentMap<String, Object> locks = new ConcurrentHashMap<>();

    public InheritedNameLocks(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Object getClassLoadingLock(String name) {
        Object fresh = new Object();
        Object known = locks.putIfAbsent(name, fresh);
        return known == null ? fresh : known;
    }

    static class Serial extends InheritedNameLocks { // want wrong-lock
        Serial(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }
    }
}
