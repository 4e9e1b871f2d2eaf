// requireNonNull turns the null stream into a NullPointerException.
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

public class RequireNonNull extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = Objects.requireNonNull(getResourceAsStream(name + ".class"))) { // want unchecked-miss
            byte[] bytes = new byte[in.read()];
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
