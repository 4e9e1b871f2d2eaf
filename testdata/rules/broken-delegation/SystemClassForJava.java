// findSystemClass and Class.forName are delegation.
import java.net.URL;
import java.net.URLClassLoader;

public class SystemClassForJava extends URLClassLoader {
    public SystemClassForJava(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.regionMatches(0, "java.", 0, 5)) {
            return Class.forName(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }
}
