// A null that only a loader with no parent returns is a note, unless the loader is built with none.
import java.net.URL;
import java.net.URLClassLoader;

public class OnlyWithoutParent extends URLClassLoader {
    OnlyWithoutParent(URL[] jars, ClassLoader parent) {
        super(jars, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = findLoadedClass(name);
        if (found == null && getParent() != null) {
            found = getParent().loadClass(name);
        }
        return found; // want null-class:note
    }
}

class Forgiving extends URLClassLoader {
    Forgiving(URL[] jars, ClassLoader parent) {
        super(jars, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) {
        Class<?> found = findLoadedClass(name);
        if (found == null && getParent() != null) {
            try {
                found = getParent().loadClass(name);
            } catch (ClassNotFoundException e) {
                System.err.println(name);
            }
        }
        return found; // want null-class:warning
    }
}
