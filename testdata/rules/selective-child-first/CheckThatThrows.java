// A policy that is not in view may refuse the name.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

public class CheckThatThrows extends URLClassLoader {
    public interface Policy {
        void checkLocal(String name) throws ClassNotFoundException;
    }

    private Policy policy;

    public CheckThatThrows(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            policy.checkLocal(name);
            return findClass(name); // want selective-child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
