// A null stream is a plain miss and leaves as IllegalArgumentException.
import java.io.IOException;
import java.io.InputStream;

public class EmbeddedClassLoader extends ClassLoader {
    public EmbeddedClassLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream("embedded/" + name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new IllegalArgumentException("No embedded class " + name); // want unchecked-miss:warning
            }
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
