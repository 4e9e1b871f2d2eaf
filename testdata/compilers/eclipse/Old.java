import java.net.URL;
import java.net.URLClassLoader;
import java.security.AccessController;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;

/** Written in Java 1.4, so that it compiles for every release. Leaky and Greedy are faulty. */
class Old {
    static class Careful {
        void run(ClassLoader loader, Runnable task) {
            ClassLoader previous = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(loader);
            try {
                task.run();
            } finally {
                Thread.currentThread().setContextClassLoader(previous);
            }
        }
    }

    static class Leaky {
        void run(ClassLoader loader, Runnable task) {
            ClassLoader previous = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(loader);
            try {
                task.run();
            } finally {
                if (previous != null) Thread.currentThread().setContextClassLoader(previous);
            }
        }
    }

    static class Greedy extends URLClassLoader {
        Greedy(URL[] urls) { super(urls); }

        protected Class loadClass(final String name, boolean resolve) throws ClassNotFoundException {
            synchronized (this) {
                Class loaded = findLoadedClass(name);
                if (loaded != null) return loaded;
                try {
                    return (Class) AccessController.doPrivileged(new PrivilegedExceptionAction() {
                        public Object run() throws ClassNotFoundException { return findClass(name); }
                    });
                } catch (PrivilegedActionException miss) {
                    return super.loadClass(name, resolve);
                }
            }
        }
    }
}
