// What the abstract fallback does is not known.
import java.net.URL;
import java.net.URLClassLoader;

public abstract class AbstractFallback extends URLClassLoader {
    public AbstractFallback(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    protected abstract Class<?> elsewhere(String name) throws ClassNotFoundException;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name);
        } catch (ClassNotFoundException e) {
            return elsewhere(name);
        }
    }
}
