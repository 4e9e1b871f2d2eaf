// The code of field-guarded-finally, with its one fault mended.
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
                self.setContextClassLoader(wanted);
            }
            return work.call();
        } finally {
            if (wanted != null) {
                self.setContextClassLoader(earlier);
            }
        }
    }
}
