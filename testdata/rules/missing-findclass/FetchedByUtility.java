import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class ClassFiles {
    static byte[] read(String name) throws IOException { return Files.readAllBytes(Path.of("plugins", name + ".class")); }
}

class FetchedByUtility extends ClassLoader {
    Class<?> plugin(String name) throws IOException {
        byte[] bytes = ClassFiles.read(name);
        return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning
    }
}
