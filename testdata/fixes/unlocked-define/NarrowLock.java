import java.net.URL;
import java.net.URLClassLoader;

// The lock that starts too late is widened.
class NarrowLock extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    NarrowLock(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            synchronized (getClassLoadingLock(name)) {
                type = findClass(name);
            }
        }
        return type;
    }
}
