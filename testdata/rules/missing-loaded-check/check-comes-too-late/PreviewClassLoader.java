// findLoadedClass is consulted only after the own lookup has missed.
import java.net.URL;
import java.net.URLClassLoader;

public class PreviewClassLoader extends URLClassLoader {
    public PreviewClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return findClass(name); // want missing-loaded-check:error
        } catch (ClassNotFoundException e) {
            Class<?> type = findLoadedClass(name);
            return type != null ? type : getParent().loadClass(name);
        }
    }
}
