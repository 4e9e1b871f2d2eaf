// One branch skips the check.
import java.net.URL;
import java.net.URLClassLoader;

public class CheckOnlyForSome extends URLClassLoader {
    public CheckOnlyForSome(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("lib.")) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
        return name.startsWith("app.") ? findClass(name) : super.loadClass(name, resolve); // want missing-loaded-check
    }
}
