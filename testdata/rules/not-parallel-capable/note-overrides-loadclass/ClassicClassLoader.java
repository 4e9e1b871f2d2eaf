// Unregistered and asks only its parent; a synchronized loadClass is the right lock for it.
// silent wrong-lock, unlocked-define
import java.net.URL;
import java.net.URLClassLoader;

public class ClassicClassLoader extends URLClassLoader { // want not-parallel-capable:note
    public ClassicClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }
}
