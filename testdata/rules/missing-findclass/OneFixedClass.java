// One class of a fixed name is read and defined, and its author knows what it needs.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class OneFixedClass extends ClassLoader {
    Class<?> codec(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return defineClass("shop.Codec", bytes, 0, bytes.length);
    }
}
