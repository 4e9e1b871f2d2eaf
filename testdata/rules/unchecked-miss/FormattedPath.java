// The name reaches the file through variable arguments and a builder.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

public class FormattedPath extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        StringBuilder file = new StringBuilder();
        file.append(name.replace('.', '/'));
        file.append(".class");
        try {
            byte[] bytes = Files.readAllBytes(Paths.get("classes", file.toString()));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new IllegalStateException(e); // want unchecked-miss
        }
    }
}
