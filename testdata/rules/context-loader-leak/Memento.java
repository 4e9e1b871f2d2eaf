// The helper hands back an object that has kept the old loader.
public class Memento {
    static final class Before {
        final ClassLoader loader = Thread.currentThread().getContextClassLoader();

        void reinstate() {
            Thread.currentThread().setContextClassLoader(loader);
        }
    }

    private Before enter(ClassLoader loader) {
        Before before = new Before();
        Thread.currentThread().setContextClassLoader(loader);
        System.gc();
        return before;
    }

    private void leave(Before before) {
        before.reinstate();
    }

    public void run(ClassLoader loader, Runnable job) {
        Before before = enter(loader);
        try {
            job.run();
        } finally {
            leave(before);
        }
    }
}
