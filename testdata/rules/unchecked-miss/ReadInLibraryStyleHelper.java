// The miss comes from a helper in another class.
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

public class ReadInLibraryStyleHelper extends ClassLoader {
    private File root;

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Bytes.of(new File(root, name + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new RuntimeException(e); // want unchecked-miss
        }
    }
}

class Bytes {
    static byte[] of(File file) throws IOException {
        return Files.readAllBytes(file.toPath());
    }
}
