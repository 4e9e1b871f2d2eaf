// Caches of hits and misses, and a new message, change nothing for a child.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

public class CacheAndRewrap extends URLClassLoader {
    private final Map<String, Class<?>> hits = new ConcurrentHashMap<>();
    private final Set<String> misses = ConcurrentHashMap.newKeySet();

    public CacheAndRewrap(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        if (misses.contains(name)) {
            throw new ClassNotFoundException(name);
        }
        Class<?> type = hits.get(name);
        if (type == null) {
            try {
                type = super.loadClass(name);
            } catch (ClassNotFoundException e) {
                misses.add(name);
                throw new ClassNotFoundException(name + " is not in " + this, e);
            }
            hits.put(name, type);
        }
        return type;
    }
}
