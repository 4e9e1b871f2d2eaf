// One read is a warning only where the stream is seen to be one that may come in parts.
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class WhichStream extends ClassLoader {
    public Class<?> given(InputStream in, int size) throws IOException {
        byte[] code = new byte[size];
        in.read(code); // want short-read:note
        return defineClass(null, code, 0, size);
    }

    public Class<?> stub(int size) throws IOException {
        byte[] code = new byte[size];
        getResourceAsStream("stubs/Empty.class").read(code); // want short-read:note
        return defineClass(null, code, 0, size);
    }

    public Class<?> fetched(URL from, int size) throws IOException {
        byte[] code = new byte[size];
        from.openStream().read(code); // want short-read:warning
        return defineClass(null, code, 0, size);
    }
}
