// A cache of bytes does not say what has been defined.
import java.util.HashMap;
import java.util.Map;

public class BytesCacheIsNoCheck extends ClassLoader {
    private final Map<String, byte[]> files = new HashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        if (!files.containsKey(name)) {
            files.put(name, name.getBytes());
        }
        byte[] bytes = files.get(name);
        return defineClass(name, bytes, 0, bytes.length); // want missing-loaded-check
    }
}
