// orElse(null) lets the null out.
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

public class OptionalOrNull extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return Optional.ofNullable(classes.get(name)).map(bytes -> defineClass(name, bytes, 0, bytes.length)).orElse(null); // want null-class
    }
}
