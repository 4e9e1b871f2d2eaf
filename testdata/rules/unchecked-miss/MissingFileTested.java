// The test for the file leads to an unchecked exception.
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

public class MissingFileTested extends ClassLoader {
    private File root;

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        File file = new File(root, name + ".class");
        if (!file.isFile()) {
            throw new IllegalArgumentException("no " + file); // want unchecked-miss
        }
        try {
            byte[] bytes = Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
