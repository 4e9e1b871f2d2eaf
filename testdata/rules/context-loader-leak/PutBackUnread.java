// What is put back was not read here, and may still be the old loader.
public class PutBackUnread {
    private ClassLoader usual;

    public void lend(ClassLoader loader, Runnable job) {
        if (Thread.currentThread().getContextClassLoader() == null) {
            try {
                Thread.currentThread().setContextClassLoader(loader);
                job.run();
            } finally {
                Thread.currentThread().setContextClassLoader(null);
            }
        }
    }

    public void run(ClassLoader loader, Runnable job) {
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note "did not read"
        try {
            job.run();
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    static ClassLoader swap(ClassLoader loader) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        return old;
    }

    public void serve(ClassLoader loader, Runnable job) {
        ClassLoader old = swap(loader); // want context-loader-leak:note "null"
        try {
            job.run();
        } finally {
            if (old != null) {
                swap(old);
            }
        }
    }
}
