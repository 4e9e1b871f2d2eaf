// bind returns the old value, unbind is the restoring half, and the caller pairs them in a finally.
// clean
public class ContextBinding {
    public static ClassLoader bind(ClassLoader loader) {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        return previous;
    }

    public static void unbind(ClassLoader previous) {
        Thread.currentThread().setContextClassLoader(previous);
    }

    public static void runBound(ClassLoader loader, Runnable task) {
        ClassLoader previous = bind(loader);
        try {
            task.run();
        } finally {
            unbind(previous);
        }
    }
}
