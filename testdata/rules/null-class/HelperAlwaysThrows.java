// The return after a helper that always throws is never reached.
import java.net.URL;
import java.net.URLClassLoader;

public class HelperAlwaysThrows extends URLClassLoader {
    public HelperAlwaysThrows(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            fail(name);
            return null;
        }
    }

    private static void fail(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
