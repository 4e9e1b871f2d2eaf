import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

class Tables {
    static <K, V> Map<K, V> plain() { return new HashMap<>(); }

    static <K, V> Map<K, V> shared() { return Collections.synchronizedMap(new HashMap<>()); }
}

class FromFactory extends ClassLoader {
    static { registerAsParallelCapable(); }

    private final Map<String, Integer> sizes = Tables.plain();
    private final Map<String, Long> times = Tables.shared();

    protected Class<?> findClass(String name) {
        sizes.put(name, 8); // want unsafe-shared-state
        times.put(name, System.nanoTime());
        return defineClass(name, new byte[8], 0, 8);
    }
}
