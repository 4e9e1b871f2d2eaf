// The loop defines the class, so the lookup after it finds it.
import java.util.HashMap;
import java.util.Map;

public class DefinedByBatch extends ClassLoader {
    private final Map<String, byte[]> pending = new HashMap<>();
    private final Map<String, Class<?>> classes = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!pending.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        pending.forEach((key, bytes) -> classes.put(key, defineClass(key, bytes, 0, bytes.length)));
        return classes.get(name);
    }
}
