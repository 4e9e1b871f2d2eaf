// A java.util.concurrent Lock is held across check and definition, in a registered loader.
// silent wrong-lock
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class QueuedClassLoader extends URLClassLoader {
    private final Lock lock = new ReentrantLock();

    static {
        registerAsParallelCapable();
    }

    public QueuedClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.acme.plugin.")) {
            return super.loadClass(name, resolve);
        }
        lock.lock();
        try {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return findClass(name);
        } finally {
            lock.unlock();
        }
    }
}
