import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

class Caches {
    static <K, V> Map<K, V> shared() { return new ConcurrentHashMap<>(); }
}

class MapFromFactory extends ClassLoader {
    private final Map<String, Class<?>> classes = Caches.shared();

    protected Class<?> findClass(String name) {
        return classes.computeIfAbsent(name, key -> defineClass(key, new byte[8], 0, 8)); // want define-in-compute
    }
}
