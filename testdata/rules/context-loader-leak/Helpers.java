// A call to a setter or a swap helper is a set in its caller, in whichever form the helper takes.
import java.security.AccessController;
import java.security.PrivilegedAction;

public class Helpers {
    void unbalanced(ClassLoader loader, Runnable task) {
        Contexts.set(loader); // want context-loader-leak "never puts"
        task.run();
    }

    void noFinally(ClassLoader loader, Runnable task) {
        ClassLoader old = Contexts.swap(loader); // want context-loader-leak "after an exception"
        task.run();
        Contexts.set(old);
    }

    void oldDropped(ClassLoader loader, Runnable task) {
        Contexts.swap(loader); // want context-loader-leak
        task.run();
    }

    void swappedBack(ClassLoader loader, Runnable task) {
        ClassLoader old = Contexts.swap(loader);
        try {
            task.run();
        } finally {
            Contexts.swap(old);
        }
    }

    void privileged(ClassLoader loader, Runnable task) {
        ClassLoader old = Contexts.get();
        Contexts.setPrivileged(loader);
        try {
            task.run();
        } finally {
            Contexts.setPrivileged(old);
        }
    }

    void privilegedWithoutFinally(ClassLoader loader, Runnable task) {
        ClassLoader old = Contexts.get();
        Contexts.setPrivileged(loader); // want context-loader-leak "after an exception"
        task.run();
        Contexts.setPrivileged(old);
    }

    void namedAction(ClassLoader loader, Runnable task) {
        ClassLoader old = Contexts.get();
        AccessController.doPrivileged(new SetLoader(loader));
        try {
            task.run();
        } finally {
            AccessController.doPrivileged(new SetLoader(old));
        }
    }

    void helperSkipsNull(ClassLoader loader, Runnable task) {
        ClassLoader old = Contexts.swap(loader); // want context-loader-leak "was null"
        try {
            task.run();
        } finally {
            Contexts.setUnlessNull(old);
        }
    }

    void restoresForHelper(ClassLoader loader, Runnable task) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            setAndRun(loader, task);
        } finally {
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    private void setAndRun(ClassLoader loader, Runnable task) {
        Thread.currentThread().setContextClassLoader(loader);
        task.run();
    }

    void leavesItToHelper(ClassLoader loader, Runnable task) {
        setAndForget(loader, task);
    }

    private void setAndForget(ClassLoader loader, Runnable task) {
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak
        task.run();
    }
}

final class Contexts {
    static ClassLoader get() {
        return AccessController.doPrivileged((PrivilegedAction<ClassLoader>) () -> Thread.currentThread().getContextClassLoader());
    }

    static void set(ClassLoader loader) {
        Thread.currentThread().setContextClassLoader(loader);
    }

    static void setUnlessNull(ClassLoader loader) {
        if (loader != null) {
            set(loader);
        }
    }

    static void setPrivileged(final ClassLoader loader) {
        AccessController.doPrivileged(new PrivilegedAction<Void>() {
            public Void run() {
                Thread.currentThread().setContextClassLoader(loader);
                return null;
            }
        });
    }

    static ClassLoader swap(ClassLoader loader) {
        ClassLoader old = get();
        set(loader);
        return old;
    }
}

final class SetLoader implements PrivilegedAction<Void> {
    private final ClassLoader loader;

    SetLoader(ClassLoader loader) {
        this.loader = loader;
    }

    public Void run() {
        Thread.currentThread().setContextClassLoader(loader);
        return null;
    }
}
