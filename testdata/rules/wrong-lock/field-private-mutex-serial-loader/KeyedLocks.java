// A loader that is not parallel capable guards loading with its own per-name mutex, while the JVM enters it holding
// the loader monitor, so the two are taken in both orders.
// Written after the report at https://github.com/hazelcast/hazelcast/pull/11594
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

final class KeyedLocks {
    private final ConcurrentMap<String, Object> locks = new ConcurrentHashMap<>();

    Object of(String key) {
        return locks.computeIfAbsent(key, k -> new Object());
    }
}
