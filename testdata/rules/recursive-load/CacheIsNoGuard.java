// A cache that is filled afterwards does not stop the second entry.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class CacheIsNoGuard extends URLClassLoader {
    private final Map<String, Class<?>> cache = new HashMap<>();
    private boolean verbose;
    private int requests;

    public CacheIsNoGuard(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (verbose) {
            System.err.println(name);
        }
        requests++;
        Class<?> type = cache.get(name);
        if (type == null) {
            type = super.loadClass(name); // want recursive-load
            cache.put(name, type);
        }
        return type;
    }
}
