import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

// The monitor guards the map.
class SharedMap extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Map<String, String> seen = new HashMap<>();

    SharedMap(URL[] urls) {
        super(urls);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        seen.put(name, name);
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = findClass(name);
        }
        return type;
    }
}
