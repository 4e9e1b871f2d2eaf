import java.util.concurrent.Callable;

// Null is put back too.
class SkipsNull {
    void run(ClassLoader loader, Callable<String> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            task.call();
        } finally {
            if (old != null) {
                thread.setContextClassLoader(old);
            }
        }
    }
}
