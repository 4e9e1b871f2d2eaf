import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;

// The import goes in its place.
class ExactSize extends ClassLoader {
    Class<?> define(String name, InputStream in, ZipEntry entry) throws IOException {
        byte[] bytes = new byte[(int) entry.getSize()];
        in.read(bytes);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
