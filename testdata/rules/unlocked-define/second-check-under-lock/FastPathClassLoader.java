// The first check is a fast path; it is repeated under the lock. resolve is read.
// silent ignored-resolve
import java.net.URL;
import java.net.URLClassLoader;

public class FastPathClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public FastPathClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            synchronized (getClassLoadingLock(name)) {
                type = findLoadedClass(name);
                if (type == null) {
                    type = name.startsWith("com.acme.plugin.") ? findClass(name) : getParent().loadClass(name);
                }
            }
        }
        if (resolve) {
            resolveClass(type);
        }
        return type;
    }
}
