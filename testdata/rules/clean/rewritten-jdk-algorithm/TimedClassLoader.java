// The JDK's own order, written out: lock, loaded check, parent, own lookup, resolve.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;
import java.util.logging.Logger;

public class TimedClassLoader extends URLClassLoader {
    private static final Logger LOG = Logger.getLogger("loading");

    static {
        registerAsParallelCapable();
    }

    public TimedClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, Objects.requireNonNull(parent));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = findLoadedClass(name);
            if (type == null) {
                try {
                    type = getParent().loadClass(name);
                } catch (ClassNotFoundException e) {
                    long start = System.nanoTime();
                    type = findClass(name);
                    LOG.fine(name + " took " + (System.nanoTime() - start) + " ns");
                }
            }
            if (resolve) {
                resolveClass(type);
            }
            return type;
        }
    }
}
