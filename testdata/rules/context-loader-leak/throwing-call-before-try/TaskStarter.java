// Class.forName, which declares a checked exception, runs after the swap and outside the try.
public class TaskStarter {
    public void start(ClassLoader taskLoader, String className) throws ReflectiveOperationException {
        ClassLoader previous = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(taskLoader); // want context-loader-leak:warning
        Class<?> type = Class.forName(className, true, taskLoader);
        try {
            ((Runnable) type.getConstructor().newInstance()).run();
        } finally {
            Thread.currentThread().setContextClassLoader(previous);
        }
    }
}
