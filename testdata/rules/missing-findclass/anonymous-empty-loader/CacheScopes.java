// An anonymous empty loader is only a distinct identity over its parent.
// silent not-parallel-capable
import java.util.Objects;

public final class CacheScopes {
    private CacheScopes() {
    }

    public static ClassLoader newScope(ClassLoader parent) {
        Objects.requireNonNull(parent, "parent");
        return new ClassLoader(parent) {
        };
    }
}
