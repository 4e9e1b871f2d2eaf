// loadClass falls back on findClass, which nothing overrides, so its own classes are never found.
import java.util.Map;

public class ArchiveClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public ArchiveClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name); // want missing-findclass:error
        }
    }

    public boolean contains(String name) {
        return classes.containsKey(name);
    }
}
