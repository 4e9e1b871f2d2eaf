// findClass(null, name) is findClass(name), with null for a miss.
// silent broken-delegation, null-class
import java.net.URL;
import java.net.URLClassLoader;

public class ModuleOverload extends URLClassLoader {
    public ModuleOverload(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = findClass(null, name); // want child-first
        }
        return type != null ? type : super.loadClass(name, resolve);
    }
}
