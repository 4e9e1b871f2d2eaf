// The finding belongs to the class that fixes the order, once.
import java.net.URL;
import java.net.URLClassLoader;

public class Subclasses extends URLClassLoader {
    public Subclasses(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }

    static class Logging extends Subclasses { // want order=child-first
        Logging(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            System.err.println(name);
            return super.loadClass(name, resolve);
        }
    }
}
