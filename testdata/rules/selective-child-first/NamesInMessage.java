// The message lists the constants.
import java.net.URL;
import java.net.URLClassLoader;

public class NamesInMessage extends URLClassLoader {
    public NamesInMessage(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("java.") || name.startsWith("javax.") || name.equals("app.Main")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first "for all names but those that start with"
    }
}
