// A handler for RuntimeException does not take the miss.
import java.net.URL;
import java.net.URLClassLoader;

public class RuntimeHandler extends URLClassLoader { // want order=none
    public RuntimeHandler(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want broken-delegation
        } catch (RuntimeException e) {
            return super.loadClass(name, resolve);
        }
    }
}
