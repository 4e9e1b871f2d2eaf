// An interface's default answer is not the only one.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;

public class DefaultPredicate extends URLClassLoader {
    public interface Visibility {
        default boolean isShared(String name) {
            return false;
        }
    }

    private Visibility visibility;

    public DefaultPredicate(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (visibility.isShared(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
