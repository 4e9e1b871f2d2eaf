// No finally, but Throwable is caught, so every exit passes the restore.
package com.example.events;

public class ListenerNotifier {
    public Throwable notifyListener(ClassLoader listenerLoader, Runnable listener) {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        Throwable failure = null;
        thread.setContextClassLoader(listenerLoader);
        try {
            listener.run();
        } catch (Throwable t) {
            failure = t;
        }
        thread.setContextClassLoader(previous);
        return failure;
    }
}
