// The handler only logs, so the variable is still null.
import java.nio.file.Files;
import java.nio.file.Paths;

public class SwallowedFailure extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = null;
        try {
            byte[] bytes = Files.readAllBytes(Paths.get(name));
            type = defineClass(name, bytes, 0, bytes.length);
        } catch (Exception e) {
            e.printStackTrace();
        }
        return type; // want null-class:warning
    }
}
