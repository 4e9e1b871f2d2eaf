// A stream that tests the name is a name test.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

public class StreamMatch extends URLClassLoader {
    private final List<String> shared = new ArrayList<>();

    public StreamMatch(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (shared.stream().anyMatch(name::startsWith) || shared.stream().anyMatch(s -> name.endsWith(s))) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
