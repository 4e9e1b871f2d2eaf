package p;

import java.net.URL;
import java.net.URLClassLoader;

/** Has one finding: the warning child-first. */
public class Greedy extends URLClassLoader {
    static { registerAsParallelCapable(); }

    public Greedy(URL[] urls) { super(urls); }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : findClass(name);
            } catch (ClassNotFoundException e) {
                return super.loadClass(name, resolve);
            }
        }
    }

    @Override
    public URL getResource(String name) { return super.getResource(name); }
}
