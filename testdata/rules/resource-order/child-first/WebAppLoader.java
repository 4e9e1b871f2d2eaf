// Classes come from the loader's own jars first, resources from the parent first.
import java.net.URL;
import java.net.URLClassLoader;

public class WebAppLoader extends URLClassLoader {
    public WebAppLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return findClass(name); // want resource-order:note
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
