// A switch on the name is a name test.
// silent child-first, broken-delegation
import java.net.URL;
import java.net.URLClassLoader;

public class SwitchOnName extends URLClassLoader {
    public SwitchOnName(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        switch (name) {
            case "app.Main":
            case "app.Config":
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name); // want selective-child-first
            default:
                return super.loadClass(name, resolve);
        }
    }
}
