// A Lock is a second lock as much as a monitor is.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ExplicitLockUnregistered extends URLClassLoader {
    private final Lock lock = new ReentrantLock();

    public ExplicitLockUnregistered(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        lock.lock(); // want wrong-lock
        try {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return name.startsWith("app.") ? findClass(name) : getParent().loadClass(name);
        } finally {
            lock.unlock();
        }
    }
}
