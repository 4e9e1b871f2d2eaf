// The old loader goes through a ThreadLocal that is named for it.
public class SavedInThreadLocal {
    private final ThreadLocal<ClassLoader> savedLoader = new ThreadLocal<>();

    public void run(ClassLoader plugins, Runnable job) {
        save();
        try {
            Thread.currentThread().setContextClassLoader(plugins);
            job.run();
        } finally {
            restore();
        }
    }

    private void save() {
        savedLoader.set(Thread.currentThread().getContextClassLoader());
    }

    private void restore() {
        Thread.currentThread().setContextClassLoader(savedLoader.get());
    }
}
