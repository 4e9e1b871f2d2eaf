import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

class HeadThenRest extends ClassLoader {
    Class<?> define(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] head = new byte[4];
        int count = in.read(head);
        if (count > 0) all.write(head, 0, count);
        in.transferTo(all);
        byte[] bytes = all.toByteArray();
        return defineClass(null, bytes, 0, bytes.length);
    }
}
