// The finally block restores the context class loader only when the saved one was non-null, so a thread that had none
// keeps the temporary loader.
// Written after the report at https://github.com/ops4j/org.ops4j.pax.swissbox/issues/91
import java.util.concurrent.Callable;

public final class Scoped {
    private Scoped() {
    }

    public static <T> T within(ClassLoader wanted, Callable<T> work) throws Exception {
        Thread self = null;
        ClassLoader earlier = null;
        try {
            if (wanted != null) {
                self = Thread.currentThread();
                earlier = self.getContextClassLoader();
                self.setContextClassLoader(wanted); // want context-loader-leak:warning
            }
            return work.call();
        } finally {
            if (earlier != null) {
                self.setContextClassLoader(earlier);
            }
        }
    }
}
