// The name is tested in a lambda that leaves its answer in an array.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

public class ForEachSetsFlag extends URLClassLoader {
    private final List<String> shared = new ArrayList<>();

    public ForEachSetsFlag(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean[] isShared = {false};
        shared.forEach(prefix -> isShared[0] |= name.startsWith(prefix));
        if (isShared[0]) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
