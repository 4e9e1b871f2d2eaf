// Prefixes can be added to the list.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class GrowingList extends URLClassLoader {
    private final List<String> shared = new ArrayList<>(Arrays.asList("api."));

    public GrowingList(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    public void share(String prefix) {
        shared.add(prefix);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String prefix : shared) {
            if (name.startsWith(prefix)) {
                return getParent().loadClass(name);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }
}
