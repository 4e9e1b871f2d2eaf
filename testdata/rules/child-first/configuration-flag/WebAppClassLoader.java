// A flag is not a name test: when it is off, every name goes to the own lookup first.
import java.net.URL;
import java.net.URLClassLoader;

public class WebAppClassLoader extends URLClassLoader {
    private final boolean delegate;

    public WebAppClassLoader(URL[] urls, boolean delegate, ClassLoader parent) {
        super(urls, parent);
        this.delegate = delegate;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (delegate) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return findClass(name); // want child-first:warning
        } catch (ClassNotFoundException e) {
            return getParent().loadClass(name);
        }
    }
}
