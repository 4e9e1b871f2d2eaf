// The same code with that one fault mended.
// Written after the report at https://github.com/hazelcast/hazelcast/pull/11594
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

final class KeyedLocks {
    private final ConcurrentMap<String, Object> locks = new ConcurrentHashMap<>();

    Object of(String key) {
        return locks.computeIfAbsent(key, k -> new Object());
    }
}
