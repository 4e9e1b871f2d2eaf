// One flag decides the set, in a helper, and the restore, in its caller.
public class FlagInTwoMethods {
    boolean isolated;
    ClassLoader server;
    Runnable container;

    public void execute() {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            start();
        } finally {
            if (isolated) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }

    private void start() {
        if (isolated) {
            Thread.currentThread().setContextClassLoader(server);
        }
        container.run();
    }
}
