// The write lock of a StampedLock is taken by writeLock() itself.
import java.util.concurrent.locks.StampedLock;

public class Stamped extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final StampedLock lock = new StampedLock();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        long stamp = lock.writeLock();
        try {
            Class<?> type = findLoadedClass(name);
            return type != null ? type : defineClass(name, new byte[0], 0, 0);
        } finally {
            lock.unlockWrite(stamp);
        }
    }
}
