// What is put back was not read here, and only some of it is shown to be the old loader.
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
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:warning "different"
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

    static ClassLoader swapUnlessNull(ClassLoader loader) {
        return loader == null ? null : swap(loader);
    }

    public void serveAny(ClassLoader loader, Runnable job) {
        ClassLoader old = swapUnlessNull(loader); // want context-loader-leak:note "null"
        try {
            job.run();
        } finally {
            if (old != null) {
                swap(old);
            }
        }
    }

    public void serve(ClassLoader loader, Runnable job) {
        ClassLoader old = swap(loader); // want context-loader-leak:warning "null"
        try {
            job.run();
        } finally {
            if (old != null) {
                swap(old);
            }
        }
    }
}
