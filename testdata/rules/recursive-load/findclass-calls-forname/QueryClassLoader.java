// Class.forName with this loader re-enters findClass for the same name.
import java.util.Map;

public class QueryClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public QueryClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes != null) {
            return defineClass(name, bytes, 0, bytes.length);
        }
        return Class.forName(name, false, this); // want recursive-load:error
    }
}
