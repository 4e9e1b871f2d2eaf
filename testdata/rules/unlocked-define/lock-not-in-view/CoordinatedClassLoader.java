// Check and definition both run inside a coordinator whose code is not in view.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;

public class CoordinatedClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Coordinator coordinator;

    public CoordinatedClassLoader(URL[] urls, Coordinator coordinator, ClassLoader parent) {
        super(urls, parent);
        this.coordinator = coordinator;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.acme.plugin.")) {
            return super.loadClass(name, resolve);
        }
        return coordinator.exclusively(name, () -> {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return findClass(name);
        });
    }

    public interface Coordinator {
        Class<?> exclusively(String key, Callable<Class<?>> work) throws ClassNotFoundException;
    }
}
