// A helper in view runs the lambda under its lock.
// silent wrong-lock, missing-loaded-check
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class LockingHelper extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    public LockingHelper(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        return locked(() -> {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        });
    }

    private Class<?> locked(Callable<Class<?>> work) throws ClassNotFoundException {
        lock.writeLock().lock();
        try {
            return work.call();
        } catch (Exception e) {
            throw new ClassNotFoundException("failed", e);
        } finally {
            lock.writeLock().unlock();
        }
    }
}
