// `previous` is read after the swap, so the finally puts back the new loader.
public class MigrationRunner {
    public void migrate(ClassLoader driverLoader, Runnable migration) {
        Thread thread = Thread.currentThread();
        thread.setContextClassLoader(driverLoader); // want context-loader-leak:warning
        ClassLoader previous = thread.getContextClassLoader();
        try {
            migration.run();
        } finally {
            thread.setContextClassLoader(previous);
        }
    }
}
