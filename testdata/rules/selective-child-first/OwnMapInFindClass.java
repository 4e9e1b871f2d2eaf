// The loader's own map of bytes is a name test, in findClass too.
// silent child-first
import java.util.HashMap;
import java.util.Map;

public class OwnMapInFindClass extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want selective-child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
