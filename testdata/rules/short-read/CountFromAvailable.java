import java.io.IOException;
import java.util.jar.JarInputStream;

class CountFromAvailable extends ClassLoader {
    Class<?> guessed(JarInputStream entry) throws IOException {
        byte[] bytes = entry.readNBytes(entry.available()); // want short-read
        return defineClass(null, bytes, 0, bytes.length);
    }

    Class<?> known(JarInputStream entry, int size) throws IOException {
        byte[] bytes = entry.readNBytes(size);
        return defineClass(null, bytes, 0, bytes.length);
    }
}
