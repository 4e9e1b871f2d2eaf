// Each overload forwards to the other.
import java.net.URL;
import java.net.URLClassLoader;

public class OverloadsCallEachOther extends URLClassLoader {
    public OverloadsCallEachOther(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return loadClass(name); // want recursive-load
    }
}
