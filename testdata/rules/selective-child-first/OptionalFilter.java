// A filter that may be absent is still a filter.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Predicate;

public class OptionalFilter extends URLClassLoader {
    private Predicate<String> shared;

    public OptionalFilter(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (shared != null && shared.test(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want selective-child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
