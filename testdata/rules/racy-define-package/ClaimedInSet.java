// A concurrent set lets one thread through for each package.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

public class ClaimedInSet extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Set<String> packages = ConcurrentHashMap.newKeySet();

    public ClaimedInSet(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String pkg = name.substring(0, name.lastIndexOf('.'));
        if (packages.add(pkg)) {
            definePackage(pkg, null, null, null, null, null, null, null);
        }
        return super.findClass(name);
    }
}
