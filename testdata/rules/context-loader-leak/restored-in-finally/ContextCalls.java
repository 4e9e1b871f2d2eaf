// The swap before the try, and swaps in a loop inside the try with an early return.
// clean
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;

public class ContextCalls {
    public static <T> T call(ClassLoader loader, Callable<T> task) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return task.call();
        } finally {
            thread.setContextClassLoader(previous);
        }
    }

    public static boolean anyAccepts(List<ClassLoader> loaders, BooleanSupplier check) {
        ClassLoader previous = Thread.currentThread().getContextClassLoader();
        try {
            for (ClassLoader loader : loaders) {
                Thread.currentThread().setContextClassLoader(loader);
                if (check.getAsBoolean()) {
                    return true;
                }
            }
            return false;
        } finally {
            Thread.currentThread().setContextClassLoader(previous);
        }
    }
}
