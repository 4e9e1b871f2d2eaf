// When a task runs its function is not known, so neither is the order.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

public class InsideTask extends URLClassLoader { // want order=unknown
    public InsideTask(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        FutureTask<Class<?>> task = new FutureTask<>(() -> findClass(name));
        task.run();
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            return super.loadClass(name, resolve);
        }
    }
}
