// FileInputStream and ByteArrayInputStream deliver everything in one read, and their available() is exact.
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class SnippetDefiner extends ClassLoader {
    public Class<?> fromFile(String name, File file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            byte[] code = new byte[in.available()];
            in.read(code);
            return defineClass(name, code, 0, code.length);
        }
    }

    public Class<?> fromRecord(String name, byte[] record, int headerLength) throws IOException {
        ByteArrayInputStream in = new ByteArrayInputStream(record);
        in.skip(headerLength);
        byte[] code = new byte[in.available()];
        in.read(code);
        return defineClass(name, code, 0, code.length);
    }
}
