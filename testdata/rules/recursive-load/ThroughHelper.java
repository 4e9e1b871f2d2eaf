// The overloads call each other through a helper.
import java.net.URL;
import java.net.URLClassLoader;

public class ThroughHelper extends URLClassLoader {
    public ThroughHelper(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            return retry(name);
        }
    }

    private Class<?> retry(String name) throws ClassNotFoundException {
        return loadClass(name, false); // want recursive-load
    }
}
