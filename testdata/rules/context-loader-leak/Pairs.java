// The old loader is kept for a later restore: in a field, a stack or a closure.
import java.util.ArrayDeque;
import java.util.Deque;

public class Pairs {
    private final Deque<ClassLoader> stack = new ArrayDeque<>();
    private ClassLoader saved;

    void push(ClassLoader loader, Runnable listener) {
        stack.push(Thread.currentThread().getContextClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        listener.run();
    }

    void pop(Runnable listener) {
        Thread.currentThread().setContextClassLoader(stack.pop());
        listener.run();
    }

    static AutoCloseable scope(ClassLoader loader, Runnable listener) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        listener.run();
        return () -> Thread.currentThread().setContextClassLoader(old);
    }

    void enter(ClassLoader loader) {
        saved = Access.get();
        Access.set(loader);
    }

    void leave() {
        Access.set(saved);
        saved = null;
    }

    void onlyLeaves(Runnable cleanUp) {
        leave();
        cleanUp.run();
    }

    void paired(ClassLoader loader, Runnable task) {
        enter(loader);
        try {
            task.run();
        } finally {
            leave();
        }
    }

    void pairedWithoutFinally(ClassLoader loader, Runnable task) {
        enter(loader); // want context-loader-leak "after an exception"
        task.run();
        leave();
    }

    ClassLoader bind(ClassLoader loader, Runnable listener) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        listener.run();
        return old;
    }

    void unbind(ClassLoader old, Runnable listener) {
        Thread.currentThread().setContextClassLoader(old);
        listener.run();
    }
}

final class Access {
    static ClassLoader get() {
        return Thread.currentThread().getContextClassLoader();
    }

    static void set(ClassLoader loader) {
        Thread.currentThread().setContextClassLoader(loader);
    }
}
