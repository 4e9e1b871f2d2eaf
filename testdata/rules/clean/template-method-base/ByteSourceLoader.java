// An abstract base defines, a subclass supplies the bytes, and both register.
import java.io.IOException;

public abstract class ByteSourceLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    protected ByteSourceLoader(ClassLoader parent) {
        super(parent);
    }

    protected abstract byte[] bytesOf(String name) throws IOException;

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = bytesOf(name);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
