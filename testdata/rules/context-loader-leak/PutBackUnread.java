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
}
