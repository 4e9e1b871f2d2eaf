// The set of names is constant, and java.lang.Object is not in it.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

public class ConstantSet extends URLClassLoader {
    private static final Set<String> SHARED = Collections.unmodifiableSet(new HashSet<>(Arrays.asList("api.Plugin", "api.Host")));

    public ConstantSet(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (SHARED.contains(name)) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want broken-delegation
    }
}
