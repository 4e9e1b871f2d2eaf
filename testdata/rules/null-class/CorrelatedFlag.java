// One of the two branches on the flag always runs.
import java.net.URL;
import java.net.URLClassLoader;

public class CorrelatedFlag extends URLClassLoader {
    private boolean local;

    public CorrelatedFlag(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = null;
        if (local) {
            type = getParent().loadClass(name);
        }
        if (!local) {
            type = super.loadClass(name, resolve);
        }
        return type;
    }
}
