// A loop over prefixes is a name test, although the array could be empty.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;

public class PrefixLoop extends URLClassLoader {
    private String[] shared = {};

    public PrefixLoop(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean parentFirst = false;
        for (int i = 0; i < shared.length && !parentFirst; i++) {
            parentFirst = name.startsWith(shared[i]);
        }
        if (parentFirst) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first "for some names"
    }
}
