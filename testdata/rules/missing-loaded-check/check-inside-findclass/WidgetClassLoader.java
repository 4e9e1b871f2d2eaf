// The check is in the findClass that defines, and its caller holds the lock across both.
// silent unlocked-define
import java.net.URL;
import java.net.URLClassLoader;

public class WidgetClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public WidgetClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            return name.startsWith("com.acme.plugin.") ? findClass(name) : super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        return super.findClass(name);
    }
}
