// Looking for the class file in each jar is reading bytes.
// silent selective-child-first, unchecked-miss
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

public class JarEntryLoop extends ClassLoader {
    private final List<JarFile> jars = new ArrayList<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        for (JarFile jar : jars) {
            JarEntry entry = jar.getJarEntry(name.replace('.', '/') + ".class");
            if (entry != null && !entry.isDirectory()) {
                try (InputStream in = jar.getInputStream(entry)) {
                    byte[] bytes = new byte[in.read()];
                    return defineClass(name, bytes, 0, bytes.length); // want child-first
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return super.loadClass(name, resolve);
    }
}
