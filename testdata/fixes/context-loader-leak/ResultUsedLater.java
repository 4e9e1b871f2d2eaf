import java.util.concurrent.Callable;

// The result is declared before the try.
class ResultUsedLater {
    void run(ClassLoader loader, Callable<String> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        final String result = task.call();
        thread.setContextClassLoader(old);
        result.chars().forEach(System.out::write);
    }
}
