import java.io.IOException;
import java.util.concurrent.Callable;

// The rest of the clean-up stays where it is.
class CleanUpBefore {
    void run(ClassLoader loader, Callable<String> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        task.call();
        try {
            task.call();
        } catch (IOException e) {
            e.printStackTrace();
        } finally {
            task.call();
            thread.setContextClassLoader(old);
        }
    }
}
