// The function is a reference to a helper that defines.
// silent missing-loaded-check, unlocked-define
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class MethodReference extends ClassLoader {
    private final Map<String, Class<?>> defined = new ConcurrentHashMap<>();
    private byte[] bytes;

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        return defined.computeIfAbsent(name, this::define); // want define-in-compute
    }

    private Class<?> define(String name) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}
