import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

class ChecksFirst extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Path file = Path.of("plugins", name.replace('.', '/') + ".class");
        if (Files.notExists(file)) throw new ClassNotFoundException(name);
        try {
            byte[] bytes = Files.readAllBytes(file);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

class Objects extends ClassLoader {
    protected Class<?> findClass(String name) {
        Path file = Path.of("plugins", name.replace('.', '/') + ".class");
        if (Files.notExists(file)) throw new IllegalStateException(name); // want unchecked-miss
        return defineClass(name, new byte[8], 0, 8);
    }
}
