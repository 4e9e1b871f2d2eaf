// A strategy that the constructor makes holds the loader.
// silent broken-delegation, missing-loaded-check, null-class
import java.net.URL;
import java.net.URLClassLoader;

public class StrategyInField extends URLClassLoader {
    private interface Source {
        Class<?> find(String name) throws ClassNotFoundException;
    }

    private final Source own = this::findClass;
    private final Source host = name -> getParent().loadClass(name);

    public StrategyInField(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : own.find(name); // want child-first
        } catch (ClassNotFoundException e) {
            return host.find(name);
        }
    }
}
