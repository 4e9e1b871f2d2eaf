// Restores that are skipped only when there is nothing to undo, and calls that are taken not to throw.
import java.io.Closeable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

public class Conditions {
    private static final Logger LOG = Logger.getLogger("conditions");
    private ClassLoader own;
    private boolean isolated;
    private Lock lock;

    void eitherFlag(boolean forced, Runnable task) {
        ClassLoader old = null;
        if (isolated || forced) {
            old = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(own);
        }
        try {
            task.run();
        } finally {
            if (isolated || forced) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }

    void unlessUnchanged(Runnable task) {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(own);
        try {
            task.run();
        } finally {
            if (thread.getContextClassLoader() != old) {
                thread.setContextClassLoader(old);
            }
        }
    }

    void threadAsFlag(Runnable task) {
        Thread thread = null;
        ClassLoader old = null;
        try {
            if (own != null) {
                thread = Thread.currentThread();
                old = thread.getContextClassLoader();
                thread.setContextClassLoader(own);
            }
            task.run();
        } finally {
            if (thread != null) {
                thread.setContextClassLoader(old);
            }
        }
    }

    void flagSetAfterwards(Runnable task) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        boolean changed = false;
        try {
            if (!own.equals(old)) {
                Thread.currentThread().setContextClassLoader(own);
                changed = true;
            }
            task.run();
        } finally {
            if (changed) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }

    void harmlessCalls(Runnable task) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(own);
        LOG.fine("running " + name() + " on " + Thread.currentThread().getName());
        long start = System.nanoTime();
        try {
            task.run();
        } finally {
            lock.unlock();
            LOG.log(Level.FINE, "took {0}", System.nanoTime() - start);
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    private String name() {
        return "conditions";
    }

    void otherCondition(boolean restore, Runnable task) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        if (isolated) {
            Thread.currentThread().setContextClassLoader(own); // want context-loader-leak
        }
        try {
            task.run();
        } finally {
            if (restore) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }

    void closeFirst(Closeable resource, Runnable task) throws IOException {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(own); // want context-loader-leak "after an exception"
        try {
            task.run();
        } finally {
            resource.close();
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    void oldIsOnlyTheParent(URL[] urls, Runnable task) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(new URLClassLoader(urls, old)); // want context-loader-leak "never puts"
        task.run();
    }

    void resetToNull(Runnable task) {
        Thread.currentThread().setContextClassLoader(own); // want context-loader-leak "a different one"
        try {
            task.run();
        } finally {
            Thread.currentThread().setContextClassLoader(null);
        }
    }

    Object getterIsTheWork(Supplier<Object> source) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(own); // want context-loader-leak
        Object result = source.get();
        Thread.currentThread().setContextClassLoader(old);
        return result;
    }
}
