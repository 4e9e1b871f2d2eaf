import java.util.concurrent.Callable;

// Only one way out has a restore.
class OnePath {
    void run(ClassLoader loader, Callable<String> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        if (task.call() == null) {
            thread.setContextClassLoader(old);
            return;
        }
        task.call();
    }
}
