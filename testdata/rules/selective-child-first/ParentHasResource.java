// The parent's class files decide, so the order is not child-first.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

public class ParentHasResource extends URLClassLoader {
    public ParentHasResource(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (getParent().getResource(name.replace('.', '/') + ".class") != null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
