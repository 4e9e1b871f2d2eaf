// The JVM links through loadClass(String); this override defines from a map and asks nobody else.
import java.util.Map;

public class SnippetClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public SnippetClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    public synchronized Class<?> loadClass(String name) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length); // want broken-delegation:error
    }
}
