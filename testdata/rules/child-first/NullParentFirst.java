// Having no parent to ask does not make a loader child-first.
// silent selective-child-first
import java.net.URL;
import java.net.URLClassLoader;

public class NullParentFirst extends URLClassLoader { // want order=parent-first
    public NullParentFirst(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type == null && getParent() != null) {
            try {
                type = getParent().loadClass(name);
            } catch (ClassNotFoundException e) {
                // The loader's own jars are next.
            }
        }
        return type != null ? type : findClass(name);
    }
}
