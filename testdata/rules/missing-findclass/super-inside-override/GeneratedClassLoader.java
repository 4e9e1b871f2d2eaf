// super.findClass inside a findClass override is the usual way to throw for a miss.
// silent null-class, unchecked-miss
import java.util.Map;

public class GeneratedClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public GeneratedClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.findClass(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
