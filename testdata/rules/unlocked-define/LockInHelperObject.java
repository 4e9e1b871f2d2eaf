// silent unsafe-shared-state, racy-define-package
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

class Turnstile {
    private final Lock lock = new ReentrantLock();
    private int visits;

    void enter() { lock.lock(); }

    void leave() { lock.unlock(); }

    void count() {
        lock.lock();
        try {
            visits++;
        } finally {
            lock.unlock();
        }
    }
}

class Turn implements AutoCloseable {
    private final Lock lock;

    Turn(Lock lock) {
        this.lock = lock;
        lock.lock();
    }

    public void close() { lock.unlock(); }
}

class Entering extends ClassLoader {
    static { registerAsParallelCapable(); }

    private final Turnstile turnstile = new Turnstile();
    private final List<String> defined = new ArrayList<>();

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        turnstile.enter();
        try {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            defined.add(name);
            definePackage("shop", null, null, null, null, null, null, null);
            return defineClass(name, new byte[8], 0, 8);
        } finally {
            turnstile.leave();
        }
    }
}

class TakingTurns extends ClassLoader {
    static { registerAsParallelCapable(); }

    private final Lock lock = new ReentrantLock();

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        try (Turn turn = new Turn(lock)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, new byte[8], 0, 8);
        }
    }
}

class Counting extends ClassLoader {
    static { registerAsParallelCapable(); }

    private final Turnstile turnstile = new Turnstile();

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        turnstile.count();
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, new byte[8], 0, 8); // want unlocked-define
    }
}
