import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;

// java 9
class AvailableOn9 extends ClassLoader {
    Class<?> define(String name, InputStream in, ZipEntry entry) throws IOException {
        int size = in.available();
        byte[] bytes = new byte[size];
        in.read(bytes, 0, size);
        return defineClass(name, bytes, 0, size);
    }
}
