// The parent is asked only when a file that exists cannot be read, which never happens for java.lang.Object.
// silent child-first
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class FallbackAfterAccident extends ClassLoader {
    URL root;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        try {
            return findClass(name); // want broken-delegation
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = new URL(root, name.replace('.', '/') + ".class").openStream()) {
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (FileNotFoundException e) {
            throw new IllegalStateException(name);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
