// The miss is turned into null, and nobody else is asked.
import java.net.URL;
import java.net.URLClassLoader;

public class SwallowedMiss extends URLClassLoader {
    public SwallowedMiss(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        try {
            if (type == null) {
                type = findClass(name); // want broken-delegation
            }
        } catch (ClassNotFoundException e) {
            System.err.println("not found: " + name);
        }
        return type;
    }
}
