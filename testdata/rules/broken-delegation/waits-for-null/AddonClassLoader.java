// URLClassLoader.findClass throws on a miss and never returns null, so the fallback cannot run.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

public class AddonClassLoader extends URLClassLoader {
    public AddonClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = findClass(name); // want broken-delegation:error
        }
        if (type == null) {
            type = super.loadClass(name, resolve);
        }
        return type;
    }
}
