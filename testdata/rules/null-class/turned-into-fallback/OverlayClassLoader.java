// findClass does return null here, and loadClass turns that into a call to the parent.
// silent broken-delegation
import java.util.Map;

public class OverlayClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public OverlayClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        Class<?> own = findClass(name);
        return own != null ? own : getParent().loadClass(name);
    }

    @Override
    protected Class<?> findClass(String name) {
        byte[] bytes = classes.get(name);
        return bytes == null ? null : defineClass(name, bytes, 0, bytes.length);
    }
}
