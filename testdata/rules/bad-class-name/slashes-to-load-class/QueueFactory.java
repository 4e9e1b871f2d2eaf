// An internal name with slashes is no binary name.
import java.util.Collection;

public class QueueFactory {
    public Collection<?> newQueue(ClassLoader loader) throws ReflectiveOperationException {
        Class<?> type = loader.loadClass("java/util/concurrent/LinkedBlockingQueue"); // want bad-class-name:error
        return (Collection<?>) type.getConstructor().newInstance();
    }
}
