// A test of the name that cannot avoid the own lookup is no name test.
// silent selective-child-first
import java.net.URL;
import java.net.URLClassLoader;

public class TestOnlyLogs extends URLClassLoader { // want order=child-first
    public TestOnlyLogs(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("com.acme.") || name.endsWith("Test")) {
            System.err.println("loading " + name);
        }
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
