// A call with no arguments, on an object that the caller did not pass, shows no sign of throwing.
public class PlainCallBeforeTry {
    interface Stopwatch {
        void start();
    }

    Stopwatch watch;

    public void time(ClassLoader loader, Runnable job) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
        watch.start();
        try {
            job.run();
        } finally {
            Thread.currentThread().setContextClassLoader(old);
        }
    }
}
