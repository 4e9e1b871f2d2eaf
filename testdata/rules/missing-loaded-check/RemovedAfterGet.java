// The bytes are taken out of the map after they are looked up.
// silent unlocked-define
import java.util.HashMap;
import java.util.Map;

public class RemovedAfterGet extends ClassLoader {
    private final Map<String, byte[]> pending = new HashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = pending.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = defineClass(name, bytes, 0, bytes.length);
        pending.remove(name);
        return type;
    }
}
