import java.net.URL;
import java.net.URLClassLoader;

// The name changes, so its lock is not known.
class Renamed extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    Renamed(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        name = name.intern();
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = findClass(name);
        }
        return type;
    }
}
