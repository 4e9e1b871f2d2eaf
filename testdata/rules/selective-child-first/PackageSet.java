// A lookup of the name's package is a name test.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.Set;

public class PackageSet extends URLClassLoader {
    private final Set<String> shared = new HashSet<>();

    public PackageSet(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String pkg = name; pkg.indexOf('.') > 0; ) {
            pkg = pkg.substring(0, pkg.lastIndexOf('.'));
            if (shared.contains(pkg)) {
                return super.loadClass(name, resolve);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
