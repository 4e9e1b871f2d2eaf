// The monitor is for runtimes on which registration fails.
import java.net.URL;
import java.net.URLClassLoader;

public class BranchChoosesBlock extends URLClassLoader {
    private static final boolean PARALLEL = registerAsParallelCapable();

    public BranchChoosesBlock(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (PARALLEL) {
            synchronized (getClassLoadingLock(name)) {
                return super.loadClass(name, resolve);
            }
        }
        synchronized (this) {
            return super.loadClass(name, resolve);
        }
    }
}
