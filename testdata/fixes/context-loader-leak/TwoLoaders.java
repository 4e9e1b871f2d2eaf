import java.util.concurrent.Callable;

// The second change is no restore.
class TwoLoaders {
    void run(ClassLoader loader, Callable<String> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        task.call();
        thread.setContextClassLoader(loader.getParent());
        task.call();
    }
}
