// A concurrent cache does not make the check and the definition one step.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class ConcurrentCache extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Map<String, Class<?>> cache = new ConcurrentHashMap<>();

    public ConcurrentCache(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = cache.get(name);
        if (type == null) {
            type = findClass(name); // want unlocked-define:error
            cache.put(name, type);
        }
        return type;
    }
}
