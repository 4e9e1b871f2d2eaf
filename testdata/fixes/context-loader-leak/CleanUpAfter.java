import java.io.IOException;
import java.util.concurrent.Callable;

// The rest of the clean-up must see the old loader.
class CleanUpAfter {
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
            thread.setContextClassLoader(old);
            task.call();
        }
    }
}
