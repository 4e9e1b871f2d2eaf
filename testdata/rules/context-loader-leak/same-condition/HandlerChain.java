// Swap and restore are guarded by the same flag, or by the same test of an unchanged parameter.
// clean
public class HandlerChain {
    public void handle(ClassLoader target, Runnable handler) {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        boolean switching = target != previous;
        if (switching) {
            thread.setContextClassLoader(target);
        }
        try {
            handler.run();
        } finally {
            if (switching) {
                thread.setContextClassLoader(previous);
            }
        }
    }

    public void handleOptional(ClassLoader target, Runnable handler) {
        ClassLoader previous = null;
        if (target != null) {
            previous = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(target);
        }
        try {
            handler.run();
        } finally {
            if (target != null) {
                Thread.currentThread().setContextClassLoader(previous);
            }
        }
    }
}
