// One helper lends a loader, and the other goes back to what its class calls the original.
public class NamedPair {
    private final ClassLoader originalLoader = NamedPair.class.getClassLoader();
    private ClassLoader sandbox;

    void enter() {
        Thread.currentThread().setContextClassLoader(sandbox);
    }

    void leave() {
        Thread.currentThread().setContextClassLoader(originalLoader);
    }

    public void tearDown(Runnable rest) {
        Thread.currentThread().setContextClassLoader(originalLoader);
        rest.run();
    }

    public void measure(Runnable subject) {
        enter();
        try {
            subject.run();
        } finally {
            leave();
        }
    }
}
