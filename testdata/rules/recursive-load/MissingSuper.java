// findClass calls itself where super.findClass was meant.
import java.net.URL;
import java.net.URLClassLoader;

public class MissingSuper extends URLClassLoader {
    public MissingSuper(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        System.err.println(name);
        return findClass(name); // want recursive-load
    }
}
