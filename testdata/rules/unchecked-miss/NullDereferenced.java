// The null of the map is dereferenced.
import java.util.HashMap;
import java.util.Map;

public class NullDereferenced extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        return defineClass(name, bytes, 0, bytes.length); // want unchecked-miss "NullPointerException"
    }
}
