// Once slashes are dots, replace(".class", "") also eats the start of a package such as `classify`.
import java.util.jar.JarEntry;

public class EntryScanner {
    public Class<?> load(JarEntry entry, ClassLoader loader) throws ClassNotFoundException {
        String name = entry.getName().replace('/', '.').replace(".class", ""); // want bad-class-name:warning
        return loader.loadClass(name);
    }
}
