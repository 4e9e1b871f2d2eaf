// Closing a loader with no URLs takes nothing from its classes.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class NothingToClose extends URLClassLoader {
    byte[] bytes;

    NothingToClose(URL[] urls, byte[] bytes) {
        super(urls);
        this.bytes = bytes;
    }

    @Override
    protected Class<?> findClass(String name) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    static Class<?> define(String name, byte[] bytes) throws IOException {
        try (NothingToClose loader = new NothingToClose(new URL[0], bytes)) {
            return loader.findClass(name);
        }
    }
}
