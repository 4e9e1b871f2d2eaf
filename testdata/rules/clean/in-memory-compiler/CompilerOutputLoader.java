// Serves a compiler's output through findClass from a concurrent map.
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class CompilerOutputLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> output = new ConcurrentHashMap<>();

    public CompilerOutputLoader(Map<String, byte[]> compiled, ClassLoader parent) {
        super(parent);
        output.putAll(compiled);
    }

    public void add(String name, ByteArrayOutputStream classFile) {
        output.put(name, classFile.toByteArray());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = output.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
