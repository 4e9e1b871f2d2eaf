// Each round has an array of its own, and adds what it got to the rest.
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

public class FreshChunks extends ClassLoader {
    Class<?> define(String name, InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        while (true) {
            byte[] chunk = new byte[512];
            int count = in.read(chunk);
            if (count < 0) {
                return defineClass(name, all.toByteArray(), 0, all.size());
            }
            all.write(chunk, 0, count);
        }
    }
}
