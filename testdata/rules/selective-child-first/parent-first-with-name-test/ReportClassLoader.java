// There is a name test, but the parent is always asked before the own lookup.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;

public class ReportClassLoader extends URLClassLoader {
    public ReportClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            if (name.startsWith("com.acme.plugin.")) {
                return findClass(name);
            }
            throw e;
        }
    }
}
