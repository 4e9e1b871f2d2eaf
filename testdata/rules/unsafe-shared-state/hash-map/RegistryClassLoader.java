// The per-name lock does not stop two names from writing the HashMap at once.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class RegistryClassLoader extends URLClassLoader {
    private final Map<String, Class<?>> defined = new HashMap<>();

    static {
        registerAsParallelCapable();
    }

    public RegistryClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = defined.get(name);
            if (type == null) {
                type = super.loadClass(name, resolve);
                defined.put(name, type); // want unsafe-shared-state:warning
            }
            return type;
        }
    }
}
