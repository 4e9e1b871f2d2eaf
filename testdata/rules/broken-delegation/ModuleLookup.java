// The JDK's other lookups by name may find java.lang.Object too.
import java.net.URL;
import java.net.URLClassLoader;

public class ModuleLookup extends URLClassLoader {
    public ModuleLookup(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = Class.forName(Object.class.getModule(), name);
        if (type == null) {
            type = findLoadedClass(name);
        }
        return type != null ? type : findClass(name);
    }
}
