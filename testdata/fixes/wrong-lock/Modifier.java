import java.net.URL;
import java.net.URLClassLoader;

// The modifier becomes a block.
class Modifier extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    Modifier(URL[] urls) {
        super(urls);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = findClass(name);
        }
        return type;
    }
}
