import java.net.URL;
import java.net.URLClassLoader;

// The lock comes with the check, whose variable needs another name.
class Unlocked extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    Unlocked(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findClass(name);
        return loaded;
    }
}
