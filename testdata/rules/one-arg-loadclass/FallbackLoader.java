// A child never gets to the second loader.
import java.net.URL;
import java.net.URLClassLoader;

public class FallbackLoader extends URLClassLoader {
    private ClassLoader extras;

    public FallbackLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass "asks other loaders"
        try {
            return super.loadClass(name);
        } catch (ClassNotFoundException e) {
            return extras.loadClass(name);
        }
    }
}
