// Returning a class literal is delegation.
import java.net.URL;
import java.net.URLClassLoader;

public class ObjectLiteral extends URLClassLoader {
    public ObjectLiteral(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (Object.class.getName().equals(name)) {
            return Object.class;
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }
}
