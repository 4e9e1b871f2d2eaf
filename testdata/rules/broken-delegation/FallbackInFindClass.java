// The delegation is inside findClass.
import java.net.URL;
import java.net.URLClassLoader;

public class FallbackInFindClass extends URLClassLoader {
    public FallbackInFindClass(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            return findSystemClass(name);
        }
    }
}
