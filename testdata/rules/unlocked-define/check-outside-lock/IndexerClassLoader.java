// The lock covers the definition only; a thread that waited for it defines again.
import java.net.URL;
import java.net.URLClassLoader;

public class IndexerClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public IndexerClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.acme.plugin.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        synchronized (getClassLoadingLock(name)) {
            return findClass(name); // want unlocked-define:error
        }
    }
}
