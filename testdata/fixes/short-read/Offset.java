import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;

// The read is of a part of the array.
class Offset extends ClassLoader {
    Class<?> define(String name, InputStream in, ZipEntry entry) throws IOException {
        byte[] bytes = new byte[(int) entry.getSize()];
        in.read(bytes, 4, 100);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
