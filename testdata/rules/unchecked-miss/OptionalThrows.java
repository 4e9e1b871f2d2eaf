// The empty Optional is a plain miss.
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

public class OptionalThrows extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = Optional.ofNullable(classes.get(name)).orElseThrow(() -> new IllegalStateException(name)); // want unchecked-miss
        return defineClass(name, bytes, 0, bytes.length);
    }
}
