// A call with no arguments, on an object that the caller did not pass, shows no sign of throwing. Nor does closing an input.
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

    public int parse(ClassLoader loader, java.io.Reader text) throws java.io.IOException {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
            return text.read();
        } finally {
            text.close();
            Thread.currentThread().setContextClassLoader(old);
        }
    }
}
