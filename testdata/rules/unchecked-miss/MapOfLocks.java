// A lock that was put in the map is there, whatever the name.
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class MapOfLocks extends ClassLoader {
    private final ConcurrentMap<String, Lock> locks = new ConcurrentHashMap<>();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        take(name);
        try {
            return super.loadClass(name, resolve);
        } finally {
            release(name);
        }
    }

    private void take(String name) {
        locks.putIfAbsent(name, new ReentrantLock());
        locks.get(name).lock();
    }

    private void release(String name) {
        locks.get(name).unlock();
    }
}
