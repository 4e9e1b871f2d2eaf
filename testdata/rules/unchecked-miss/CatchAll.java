// The handler for Exception takes the NullPointerException too.
import java.io.InputStream;

public class CatchAll extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream(name + ".class")) {
            byte[] bytes = new byte[in.read()];
            return defineClass(name, bytes, 0, bytes.length);
        } catch (Exception e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
