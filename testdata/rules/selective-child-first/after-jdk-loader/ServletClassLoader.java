// The JDK's classes are asked for first, then the own jars, and the parent last.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

public class ServletClassLoader extends URLClassLoader {
    private final ClassLoader javaSe = ClassLoader.getSystemClassLoader().getParent();

    public ServletClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return javaSe.loadClass(name);
        } catch (ClassNotFoundException notInJdk) {
            try {
                return findClass(name); // want selective-child-first:note
            } catch (ClassNotFoundException notLocal) {
                return super.loadClass(name, resolve);
            }
        }
    }
}
