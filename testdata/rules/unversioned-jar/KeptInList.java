import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

class KeptInList extends ClassLoader {
    private final List<JarFile> jars = new ArrayList<>();

    void add(File jar) throws IOException {
        jars.add(new JarFile(jar)); // want unversioned-jar
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (JarFile jar : jars) {
            JarEntry entry = jar.getJarEntry(name.replace('.', '/') + ".class");
            if (entry == null) continue;
            try {
                byte[] bytes = jar.getInputStream(entry).readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
        throw new ClassNotFoundException(name);
    }
}
