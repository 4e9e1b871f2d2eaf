// A null stream is a failure to read bytes; every class that has a class file is defined again here.
// silent broken-delegation
import java.io.IOException;
import java.io.InputStream;
import java.util.function.UnaryOperator;

public class CoverageClassLoader extends ClassLoader {
    private final UnaryOperator<byte[]> instrumenter;

    public CoverageClassLoader(UnaryOperator<byte[]> instrumenter, ClassLoader parent) {
        super(parent);
        this.instrumenter = instrumenter;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                return super.loadClass(name, resolve);
            }
            byte[] bytes = instrumenter.apply(in.readAllBytes());
            return defineClass(name, bytes, 0, bytes.length); // want child-first:warning
        } catch (IOException | SecurityException e) {
            return super.loadClass(name, resolve);
        }
    }
}
