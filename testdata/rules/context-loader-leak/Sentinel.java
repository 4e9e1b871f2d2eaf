// A restore in a finally block is skipped by a test that stands for "nothing was set".
public class Sentinel {
    private static final Object UNCHANGED = new Object();
    ClassLoader finder;
    boolean enabled, finished;

    Object install() {
        if (!enabled) {
            return UNCHANGED;
        }
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(finder);
        return old;
    }

    public void dispatch(Runnable listener) {
        Object old = install();
        try {
            listener.run();
        } finally {
            if (old != UNCHANGED) {
                Thread.currentThread().setContextClassLoader((ClassLoader) old);
            }
        }
    }

    public void unrelated(Runnable listener) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(finder); // want context-loader-leak:warning
        try {
            listener.run();
        } finally {
            if (finished) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }
}
