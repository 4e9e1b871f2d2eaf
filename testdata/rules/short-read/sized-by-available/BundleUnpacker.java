// The count is used, but the buffer is sized by available(), which is 1 on a JarInputStream.
import java.io.IOException;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;

public class BundleUnpacker extends ClassLoader {
    public Class<?> unpack(JarInputStream bundle, String name) throws IOException, ClassNotFoundException {
        String wanted = name.replace('.', '/') + ".class";
        JarEntry entry = bundle.getNextJarEntry();
        while (entry != null && !entry.getName().equals(wanted)) {
            entry = bundle.getNextJarEntry();
        }
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = new byte[bundle.available()]; // want short-read:warning
        int length = bundle.read(code);
        return defineClass(name, code, 0, length);
    }
}
