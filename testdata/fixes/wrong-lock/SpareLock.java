import java.net.URL;
import java.net.URLClassLoader;

// The field has no other use.
class SpareLock extends URLClassLoader {
    private final Object lock = new Object();

    SpareLock(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (lock) {
            Class<?> type = findLoadedClass(name);
            if (type == null) {
                type = findClass(name);
            }
            return type;
        }
    }
}
