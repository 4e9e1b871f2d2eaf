// A name that is not in the map gives null.
import java.util.HashMap;
import java.util.Map;

public class MapOfClasses extends ClassLoader {
    private final Map<String, Class<?>> known = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return known.get(name); // want null-class
    }
}
