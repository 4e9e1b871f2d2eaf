// The same lock is let go between the check and the definition.
import java.net.URL;
import java.net.URLClassLoader;

public class TwoSeparateBlocks extends URLClassLoader {
    public TwoSeparateBlocks(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
        }
        synchronized (this) {
            return findClass(name); // want unlocked-define:warning
        }
    }
}
