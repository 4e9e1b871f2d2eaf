// The lambda runs at once, inside the try block whose finally restores the loader.
import java.util.List;

public class EachInTurn {
    void runAll(List<Runnable> tasks, ClassLoader plugin) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            tasks.forEach(task -> {
                Thread.currentThread().setContextClassLoader(plugin);
                task.run();
            });
        } finally {
            Thread.currentThread().setContextClassLoader(old);
        }
    }
}
