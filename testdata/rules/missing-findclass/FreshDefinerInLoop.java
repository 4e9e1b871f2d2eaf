// The loop is the caller's, and makes a loader for each class.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class FreshDefinerInLoop extends ClassLoader {
    Class<?> define(byte[] bytes) {
        return defineClass(null, bytes, 0, bytes.length);
    }

    static void defineEach(List<Path> files) throws IOException {
        for (Path file : files) {
            new FreshDefinerInLoop().define(Files.readAllBytes(file));
        }
    }
}
