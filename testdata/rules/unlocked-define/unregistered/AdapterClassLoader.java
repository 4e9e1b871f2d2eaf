// Two threads can both pass the check and both define.
// silent missing-loaded-check
import java.net.URL;
import java.net.URLClassLoader;

public class AdapterClassLoader extends URLClassLoader {
    public AdapterClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (name.startsWith("com.acme.plugin.")) {
            return findClass(name); // want unlocked-define:warning
        }
        return super.loadClass(name, resolve);
    }
}
