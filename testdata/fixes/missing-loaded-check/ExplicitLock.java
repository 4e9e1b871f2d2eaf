import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

// The check goes under the lock that is there.
class ExplicitLock extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Lock lock = new ReentrantLock();

    ExplicitLock(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        lock.lock();
        try {
            return findClass(name);
        } finally {
            lock.unlock();
        }
    }
}
