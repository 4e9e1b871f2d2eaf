// The JDK's order, spelled out over a working findClass.
import java.net.URL;
import java.net.URLClassLoader;

public class RewritesParentFirst extends URLClassLoader {
    public RewritesParentFirst(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public synchronized Class<?> loadClass(String name) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return getParent() != null ? getParent().loadClass(name) : findSystemClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }
}
