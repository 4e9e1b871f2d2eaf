// The restore is skipped when the task throws.
import java.util.concurrent.Callable;

public class PluginInvoker {
    public <T> T invoke(ClassLoader pluginLoader, Callable<T> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(pluginLoader); // want context-loader-leak:warning
        T result = task.call();
        thread.setContextClassLoader(previous);
        return result;
    }
}
