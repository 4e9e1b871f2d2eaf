// Both ways of passing the runtime version (Java 9+).
import java.io.File;
import java.io.IOException;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

public class ReleaseAwareDefiner extends ClassLoader {
    public Class<?> defineVerified(File file, String name) throws IOException {
        try (JarFile jar = new JarFile(file, true, ZipFile.OPEN_READ, Runtime.version())) {
            byte[] code = jar.getInputStream(jar.getEntry(entryName(name))).readAllBytes();
            return defineClass(name, code, 0, code.length);
        }
    }

    public Class<?> defineTrusted(File file, String name) throws IOException {
        try (JarFile jar = new JarFile(file, false, ZipFile.OPEN_READ, JarFile.runtimeVersion())) {
            byte[] code = jar.getInputStream(jar.getEntry(entryName(name))).readAllBytes();
            return defineClass(name, code, 0, code.length);
        }
    }

    private static String entryName(String className) {
        return className.replace('.', '/') + ".class";
    }
}
