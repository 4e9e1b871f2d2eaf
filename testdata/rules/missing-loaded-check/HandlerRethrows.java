// The handler for LinkageError does not return the class.
import java.net.URL;
import java.net.URLClassLoader;

public class HandlerRethrows extends URLClassLoader {
    public HandlerRethrows(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return name.startsWith("app.") ? findClass(name) : super.loadClass(name, resolve); // want missing-loaded-check
        } catch (LinkageError e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
