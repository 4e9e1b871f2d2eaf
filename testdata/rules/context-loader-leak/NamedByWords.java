// Only a whole word of a name says that a loader was saved earlier.
public class NamedByWords {
    private static ClassLoader PREVIOUS_LOADER;
    private ClassLoader previewLoader, prevTCCL, mOldLoader;

    public void preview(Runnable job) {
        Thread.currentThread().setContextClassLoader(previewLoader); // want context-loader-leak
        job.run();
    }

    public void leave(Runnable rest) {
        Thread.currentThread().setContextClassLoader(prevTCCL);
        rest.run();
    }

    public void stop(Runnable rest) {
        Thread.currentThread().setContextClassLoader(mOldLoader);
        rest.run();
    }

    public void reset(Runnable rest) {
        Thread.currentThread().setContextClassLoader(PREVIOUS_LOADER);
        rest.run();
    }
}
