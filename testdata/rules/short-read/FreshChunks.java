// Each round has an array of its own, and adds what it got to the rest.
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

public class FreshChunks extends ClassLoader {
    Class<?> defineByParts(String name, InputStream in) throws IOException {
        byte[] all = null;
        for (int first; (first = in.read()) >= 0;) {
            byte[] part = new byte[in.available() + 1];
            part[0] = (byte) first;
            new java.io.DataInputStream(in).readFully(part, 1, part.length - 1);
            all = all == null ? part : join(all, part);
        }
        return defineClass(name, all, 0, all.length);
    }

    static byte[] join(byte[] start, byte[] rest) {
        byte[] both = java.util.Arrays.copyOf(start, start.length + rest.length);
        System.arraycopy(rest, 0, both, start.length, rest.length);
        return both;
    }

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
