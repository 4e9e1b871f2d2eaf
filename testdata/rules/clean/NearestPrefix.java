import java.net.URL;
import java.net.URLClassLoader;
import java.util.TreeSet;

class NearestPrefix extends URLClassLoader { // want order=selective
    final TreeSet<String> shared = new TreeSet<>();

    NearestPrefix(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String prefix = shared.floor(name);
        if (prefix != null && name.startsWith(prefix)) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name);
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
