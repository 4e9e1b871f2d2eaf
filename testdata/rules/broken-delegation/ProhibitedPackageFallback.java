// Defining java.lang.Object throws SecurityException, and the handler delegates.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

public class ProhibitedPackageFallback extends ClassLoader {
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            byte[] bytes = Files.readAllBytes(Paths.get(name));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        } catch (SecurityException e) {
            return super.loadClass(name, resolve);
        }
    }
}
