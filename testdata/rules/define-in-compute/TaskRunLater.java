import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

class TaskRunLater extends ClassLoader {
    private final Map<String, FutureTask<Class<?>>> tasks = new ConcurrentHashMap<>();

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        FutureTask<Class<?>> task = tasks.computeIfAbsent(name, key -> new FutureTask<>(() -> defineClass(key, new byte[8], 0, 8)));
        task.run();
        try {
            return task.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
