import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

// Registering would corrupt the map.
class SharedMap extends URLClassLoader {
    private final Map<String, String> seen = new HashMap<>();

    SharedMap(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        seen.put(name, name);
        return super.findClass(name);
    }
}
