// A predicate that subclasses supply is a name test.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;

public abstract class AbstractPredicate extends URLClassLoader {
    public AbstractPredicate(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    protected abstract boolean isOwn(String name);

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!isOwn(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
