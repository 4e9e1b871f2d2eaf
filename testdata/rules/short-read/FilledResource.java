// The JDK's resource streams know their length, so only the way of filling the array can go wrong with them.
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

public class FilledResource extends ClassLoader {
    Class<?> filled(String name, String file) throws IOException {
        InputStream in = getParent().getResourceAsStream(file);
        byte[] bytes = new byte[in.available()]; // want short-read:note
        new DataInputStream(in).readFully(bytes);
        return defineClass(name, bytes, 0, bytes.length);
    }

    Class<?> readOnce(String name, String file) throws IOException {
        InputStream in = getParent().getResourceAsStream(file);
        byte[] bytes = new byte[in.available()]; // want short-read:warning
        in.read(bytes);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
