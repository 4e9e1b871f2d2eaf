// Both constructors' maps are plain, and the write is in a helper.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class ChosenInConstructor extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private Map<String, Long> times;

    public ChosenInConstructor(URL[] urls) {
        super(urls);
        times = new HashMap<>();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        note(name);
        return super.findClass(name);
    }

    private void note(String name) {
        times.put(name, System.nanoTime()); // want unsafe-shared-state
    }
}
