// A static map is shared too; a list under its own monitor is safe.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class StaticAndLocked extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private static final Map<String, Integer> COUNTS = new TreeMap<>();
    private final List<String> history = new ArrayList<>();

    public StaticAndLocked(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        COUNTS.merge(name, 1, Integer::sum); // want unsafe-shared-state "TreeMap in COUNTS"
        synchronized (history) {
            history.add(name);
        }
        return super.findClass(name);
    }
}
