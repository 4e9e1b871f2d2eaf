// Static methods of one name in two classes are different conditions.
public class TwoSwitches {
    static class Isolation {
        static boolean isOn() {
            return Boolean.getBoolean("isolation");
        }
    }

    static class Cleanup {
        static boolean isOn() {
            return Boolean.getBoolean("cleanup");
        }
    }

    public void run(ClassLoader loader, Runnable task) {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        if (Isolation.isOn()) {
            thread.setContextClassLoader(loader); // want context-loader-leak:warning
        }
        try {
            task.run();
        } finally {
            if (Cleanup.isOn()) {
                thread.setContextClassLoader(old);
            }
        }
    }
}
