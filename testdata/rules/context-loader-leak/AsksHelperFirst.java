// A helper that is shown the old loader decides whether it needs to be put back.
public abstract class AsksHelperFirst {
    abstract boolean differs(ClassLoader a, ClassLoader b);

    public void run(ClassLoader plugins, Runnable job) {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(plugins);
            job.run();
        } finally {
            if (differs(before, plugins)) {
                Thread.currentThread().setContextClassLoader(before);
            }
        }
    }
}
