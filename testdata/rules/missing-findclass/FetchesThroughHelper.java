// The bytes come from a resource that a helper reads.
import java.io.IOException;
import java.io.InputStream;

public class FetchesThroughHelper extends ClassLoader {
    public Class<?> load(String name) throws IOException {
        return define(name, read(name));
    }

    private Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning "reads and defines"
    }

    private byte[] read(String name) throws IOException {
        try (InputStream in = getResourceAsStream(name)) {
            return new byte[in.read()];
        }
    }
}
