// The constructor stores the old value and close() puts it back.
// clean
package com.example.context;

public final class LoaderScope implements AutoCloseable {
    private final ClassLoader previous;

    public LoaderScope(ClassLoader loader) {
        previous = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
    }

    @Override
    public void close() {
        Thread.currentThread().setContextClassLoader(previous);
    }

    public static void run(ClassLoader loader, Runnable task) {
        try (LoaderScope scope = new LoaderScope(loader)) {
            task.run();
        }
    }
}
