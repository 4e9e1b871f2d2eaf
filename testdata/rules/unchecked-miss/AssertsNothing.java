// An assertion is off by default.
import java.util.HashMap;
import java.util.Map;

public class AssertsNothing extends ClassLoader {
    private final Map<String, Class<?>> known = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = known.get(name);
        assert type != null;
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }
}
