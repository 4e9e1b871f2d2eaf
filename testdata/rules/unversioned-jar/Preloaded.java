// The entries are copied into a map, from which classes are defined later.
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

public class Preloaded extends ClassLoader {
    private final Map<String, byte[]> classes = new HashMap<>();

    void add(File file) throws IOException {
        try (JarFile jar = new JarFile(file)) { // want unversioned-jar
            for (JarEntry entry : Collections.list(jar.entries())) {
                classes.put(entry.getName(), copy(jar.getInputStream(entry)));
            }
        }
    }

    Object manifestOf(File file) throws IOException {
        try (JarFile jar = new JarFile(file)) {
            return jar.getManifest();
        }
    }

    private static byte[] copy(InputStream in) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] chunk = new byte[512];
        for (int n; (n = in.read(chunk)) > 0; ) {
            out.write(chunk, 0, n);
        }
        return out.toByteArray();
    }

    @Override
    protected Class<?> findClass(String name) {
        byte[] code = classes.get(name);
        return defineClass(name, code, 0, code.length);
    }
}
