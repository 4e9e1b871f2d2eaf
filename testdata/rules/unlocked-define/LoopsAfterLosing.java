// The loser of the race goes round again and finds the class.
import java.net.URL;
import java.net.URLClassLoader;

public class LoopsAfterLosing extends URLClassLoader {
    public LoopsAfterLosing(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        while (name.startsWith("app.")) {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : findClass(name);
            } catch (LinkageError lost) {
                Thread.yield();
            }
        }
        return super.loadClass(name, resolve);
    }
}
