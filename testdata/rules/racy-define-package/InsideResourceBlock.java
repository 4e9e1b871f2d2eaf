// The handler that closes a stream does not deal with the race.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class InsideResourceBlock extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = new FileInputStream(name)) {
            String pkg = name.substring(0, name.lastIndexOf('.'));
            if (getPackage(pkg) == null) {
                definePackage(pkg, null, null, null, null, null, null, null); // want racy-define-package
            }
            byte[] bytes = new byte[in.read()];
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
