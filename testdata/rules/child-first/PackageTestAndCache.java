// Neither a cache of classes nor the test for a package is a name test.
// silent selective-child-first
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

public class PackageTestAndCache extends ClassLoader {
    private final Map<String, Class<?>> cache = new HashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (cache.containsKey(name)) {
            return cache.get(name);
        }
        try {
            Class<?> type = findClass(name); // want child-first
            cache.put(name, type);
            return type;
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        int dot = name.lastIndexOf('.');
        if (dot > 0 && getPackage(name.substring(0, dot)) == null) {
            definePackage(name.substring(0, dot), null, null, null, null, null, null, null);
        }
        try {
            byte[] bytes = Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
