// URLClassLoader's definePackage races just the same, and a log of a set is no lock.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.atomic.AtomicInteger;

public class InheritedOverload extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final AtomicInteger requests = new AtomicInteger();

    public InheritedOverload(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        requests.incrementAndGet();
        String pkg = name.substring(0, name.lastIndexOf('.'));
        if (getPackage(pkg) == null) {
            definePackage(pkg, new java.util.jar.Manifest(), null); // want racy-define-package
        }
        return super.findClass(name);
    }
}
