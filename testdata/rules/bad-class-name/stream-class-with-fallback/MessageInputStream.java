// forName with the same loader catches the arrays that loadClass misses.
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;

public class MessageInputStream extends ObjectInputStream {
    private final ClassLoader loader;

    public MessageInputStream(InputStream in, ClassLoader loader) throws IOException {
        super(in);
        this.loader = loader;
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass descriptor) throws ClassNotFoundException {
        try {
            return loader.loadClass(descriptor.getName());
        } catch (ClassNotFoundException e) {
            return Class.forName(descriptor.getName(), false, loader);
        }
    }
}
