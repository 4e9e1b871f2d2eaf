import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;

class NonNullElse extends URLClassLoader { // want order=parent-first
    NonNullElse(URL[] jars, ClassLoader parent) { super(jars, parent); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : Objects.requireNonNullElse(getParent(), getPlatformClassLoader()).loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }
}
