// The second lookup has a jar more to search.
import java.net.URL;
import java.net.URLClassLoader;

public class RetriesWithNewJar extends URLClassLoader {
    private URL extra;

    public RetriesWithNewJar(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            addURL(extra);
            return findClass(name); // want unlocked-define
        }
    }
}
