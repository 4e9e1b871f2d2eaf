// The constant prefixes leave out java., so java.lang.Object goes to the jars.
import java.net.URL;
import java.net.URLClassLoader;

public class PrefixTable extends URLClassLoader {
    private static final String[] SHARED = {"com.acme.api.", "org.slf4j."};

    public PrefixTable(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String prefix : SHARED) {
            if (name.startsWith(prefix)) {
                return super.loadClass(name, resolve);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want broken-delegation "for some names"
    }
}
