// The second call has another flag, and ends.
import java.net.URL;
import java.net.URLClassLoader;

public class ResolveThenPlain extends URLClassLoader {
    public ResolveThenPlain(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (resolve) {
            Class<?> type = loadClass(name, false);
            resolveClass(type);
            return type;
        }
        return super.loadClass(name, false);
    }
}
