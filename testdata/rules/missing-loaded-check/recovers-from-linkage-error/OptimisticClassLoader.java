// A duplicate definition is caught and answered with the class already loaded.
// silent unlocked-define
import java.net.URL;
import java.net.URLClassLoader;

public class OptimisticClassLoader extends URLClassLoader {
    public OptimisticClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.acme.plugin.")) {
            return super.loadClass(name, resolve);
        }
        try {
            return findClass(name);
        } catch (LinkageError e) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            throw e;
        }
    }
}
