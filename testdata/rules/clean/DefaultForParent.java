import java.net.URL;
import java.net.URLClassLoader;
import java.util.Optional;

class DefaultForParent extends URLClassLoader { // want order=parent-first
    DefaultForParent(URL[] jars, ClassLoader parent) { super(jars, parent); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : Optional.ofNullable(getParent()).orElseGet(ClassLoader::getSystemClassLoader).loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }
}
