// The negative cache is a HashSet written for different names at once.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.Set;

public class MissCachingLoader extends URLClassLoader {
    private final Set<String> misses = new HashSet<>();

    static {
        registerAsParallelCapable();
    }

    public MissCachingLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (misses.contains(name)) {
            throw new ClassNotFoundException(name);
        }
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            misses.add(name); // want unsafe-shared-state:warning
            throw e;
        }
    }
}
