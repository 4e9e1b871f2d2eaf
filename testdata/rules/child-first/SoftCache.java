// A cache of references to classes is no name test.
// silent selective-child-first, missing-loaded-check, null-class
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class SoftCache extends URLClassLoader {
    private final Map<String, WeakReference<Class<?>>> cache = new HashMap<>();

    public SoftCache(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        WeakReference<Class<?>> reference = cache.get(name);
        Class<?> type = reference == null ? null : reference.get();
        if (type == null) {
            try {
                type = findClass(name); // want child-first
            } catch (ClassNotFoundException e) {
                type = super.loadClass(name, resolve);
            }
            cache.put(name, new WeakReference<>(type));
        }
        return type;
    }
}
