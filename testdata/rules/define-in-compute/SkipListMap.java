// A ConcurrentSkipListMap allows re-entry.
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

public class SkipListMap extends ClassLoader {
    private final Map<String, Class<?>> defined = new ConcurrentSkipListMap<>();
    private byte[] bytes;

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return defined.computeIfAbsent(name, key -> defineClass(key, bytes, 0, bytes.length));
    }
}
