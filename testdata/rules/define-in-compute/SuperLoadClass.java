// The JDK's loadClass comes to the own lookup inside the map.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public class SuperLoadClass extends URLClassLoader {
    private final ConcurrentMap<String, Class<?>> cache = new ConcurrentHashMap<>();

    public SuperLoadClass(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return cache.computeIfAbsent(name, key -> { // want define-in-compute
            try {
                return super.loadClass(key, resolve);
            } catch (ClassNotFoundException e) {
                return null;
            }
        });
    }
}
