// The monitor guards only a list, on the load path and off it, and is a common lock for that list.
// silent unsafe-shared-state
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

public class RecordingClassLoader extends URLClassLoader {
    private final List<String> history = new ArrayList<>();

    static {
        registerAsParallelCapable();
    }

    public RecordingClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = super.findClass(name);
        synchronized (this) {
            history.add(name);
        }
        return type;
    }

    public synchronized List<String> history() {
        return new ArrayList<>(history);
    }
}
