// None of the constant prefixes matches java.lang.Object.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;

public class ConstantStream extends URLClassLoader {
    private static final List<String> SHARED = Arrays.asList("api.", "spi.");

    public ConstantStream(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (SHARED.stream().anyMatch(name::startsWith)) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want broken-delegation
    }
}
