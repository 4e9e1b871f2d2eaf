// The cache is read and written through helpers.
// silent selective-child-first, missing-loaded-check, null-class
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class CacheBehindHelpers extends URLClassLoader {
    private final Map<String, Class<?>> cache = new HashMap<>();

    public CacheBehindHelpers(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (isCached(name)) {
            return cached(name);
        }
        try {
            return remember(name, findClass(name)); // want child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }

    private boolean isCached(String name) {
        return cache.containsKey(name);
    }

    private Class<?> cached(String name) {
        return cache.get(name);
    }

    private Class<?> remember(String name, Class<?> type) {
        cache.put(name, type);
        return type;
    }
}
