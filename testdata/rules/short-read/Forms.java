// Single reads in several guises, and reads that do get everything.
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Arrays;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarInputStream;

public class Forms extends ClassLoader {
    Class<?> endOnly(InputStream in, int size) throws IOException {
        byte[] code = new byte[size];
        if (in.read(code, 0, size) < 0) { // want short-read "single call"
            throw new IOException("empty");
        }
        return define(code);
    }

    void eachEntry(JarInputStream jar) throws IOException {
        for (JarEntry entry; (entry = jar.getNextJarEntry()) != null; ) {
            byte[] code = new byte[(int) entry.getSize()];
            jar.read(code); // want short-read
            define(code);
        }
    }

    Class<?> bigBuffer(URL url) throws IOException {
        byte[] buffer = new byte[65536];
        int length = url.openStream().read(buffer); // want short-read
        return define(Arrays.copyOf(buffer, length));
    }

    Class<?> fullyAvailable(InputStream in) throws IOException {
        int size = in.available(); // want short-read "available()"
        byte[] code = new byte[size];
        new DataInputStream(in).readFully(code);
        return define(code);
    }

    Class<?> checked(InputStream in, int size) throws IOException {
        byte[] code = new byte[size];
        if (in.read(code) != code.length) {
            throw new IOException("cut short");
        }
        return define(code);
    }

    Class<?> loopInHelper(InputStream in, int size) throws IOException {
        byte[] code = new byte[size];
        for (int done = 0; done < size; ) {
            done += some(in, code, done);
        }
        return define(code);
    }

    private static int some(InputStream in, byte[] code, int from) throws IOException {
        return in.read(code, from, code.length - from);
    }

    Class<?> chunkOfAvailable(InputStream in) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] chunk = new byte[in.available()];
        for (int n = in.read(chunk); n > 0; n = in.read(chunk)) {
            out.write(chunk, 0, n);
        }
        return define(out.toByteArray());
    }

    Class<?> buffered(JarFile jar, JarEntry entry) throws IOException {
        byte[] code = new byte[(int) entry.getSize()];
        new BufferedInputStream(jar.getInputStream(entry)).read(code);
        return define(code);
    }

    Class<?> fromFile(File file) throws IOException {
        return define(slurp(new FileInputStream(file)));
    }

    private static byte[] slurp(InputStream in) throws IOException {
        byte[] code = new byte[in.available()];
        in.read(code);
        return code;
    }

    private Class<?> define(byte[] code) {
        return defineClass(null, code, 0, code.length);
    }
}
