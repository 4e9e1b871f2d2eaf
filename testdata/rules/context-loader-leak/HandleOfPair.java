// The old loader travels from one half of the pair to the other inside a handle.
public class HandleOfPair {
    static class Handle {
        private final ClassLoader loader;

        Handle(ClassLoader loader) {
            this.loader = loader;
        }

        ClassLoader getLoader() {
            return loader;
        }
    }

    Runnable transaction;

    public Handle enter(ClassLoader tenant) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(tenant);
        return new Handle(old);
    }

    public void leave(Handle handle) {
        Thread.currentThread().setContextClassLoader(handle.getLoader());
        transaction.run();
    }
}
