import java.util.concurrent.Callable;

// Later code may count on the loader.
class Never {
    void run(ClassLoader loader, Callable<String> task) throws Exception {
        if (loader != null) {
            Thread.currentThread().setContextClassLoader(loader);
        }
        task.call();
    }
}
