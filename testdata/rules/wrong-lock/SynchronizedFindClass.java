// A synchronized findClass holds the monitor while it defines.
import java.net.URL;
import java.net.URLClassLoader;

public class SynchronizedFindClass extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public SynchronizedFindClass(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> findClass(String name) throws ClassNotFoundException { // want wrong-lock
        return super.findClass(name);
    }
}
