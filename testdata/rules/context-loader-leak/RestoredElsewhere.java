// The old loader is put back by the only caller, or comes from an object that saved it.
public class RestoredElsewhere {
    public void deploy(ClassLoader loader, Runnable step) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            apply(loader, step);
        } finally {
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    protected void apply(ClassLoader loader, Runnable step) {
        Thread.currentThread().setContextClassLoader(loader);
        step.run();
    }

    public void build(Session session, ClassLoader loader, Runnable step) {
        try {
            Thread.currentThread().setContextClassLoader(loader);
            step.run();
        } finally {
            Thread.currentThread().setContextClassLoader(session.getOriginalLoader());
        }
    }
}

class Session {
    private final ClassLoader originalLoader;

    Session(ClassLoader originalLoader) {
        this.originalLoader = originalLoader;
    }

    ClassLoader getOriginalLoader() {
        return originalLoader;
    }
}
