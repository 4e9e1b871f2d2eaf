// A check for a null or empty name is no name test.
// silent selective-child-first, unchecked-miss
import java.net.URL;
import java.net.URLClassLoader;

public class ArgumentChecks extends URLClassLoader {
    public ArgumentChecks(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name == null || name.isEmpty() || name.trim().length() == 0) {
            throw new IllegalArgumentException("no name");
        }
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want child-first
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return super.loadClass(name, resolve);
        }
    }
}
