// A loop from the end of the prefixes is a name test too.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

public class CountsDown extends URLClassLoader {
    private static final String[] SHARED = {"java.", "api."};

    public CountsDown(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (int i = SHARED.length - 1; i >= 0; i--) {
            if (name.startsWith(SHARED[i])) {
                return super.loadClass(name, resolve);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
