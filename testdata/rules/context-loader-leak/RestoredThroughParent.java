// The parent of a loader that was made on top of the old one is the old one.
public class RestoredThroughParent {
    static class Layer extends ClassLoader {
        Layer(ClassLoader parent) {
            super(parent);
        }
    }

    public void onTopOfOld(Runnable job) {
        Layer layer = new Layer(Thread.currentThread().getContextClassLoader());
        Thread.currentThread().setContextClassLoader(layer);
        try {
            job.run();
        } finally {
            Thread.currentThread().setContextClassLoader(layer.getParent());
        }
    }

    public void onTopOfOwn(Runnable job) {
        Layer layer = new Layer(RestoredThroughParent.class.getClassLoader());
        Thread.currentThread().setContextClassLoader(layer); // want context-loader-leak:warning
        try {
            job.run();
        } finally {
            Thread.currentThread().setContextClassLoader(layer.getParent());
        }
    }
}
