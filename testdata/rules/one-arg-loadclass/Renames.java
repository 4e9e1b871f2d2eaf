// A child never gets the new names.
import java.net.URL;
import java.net.URLClassLoader;

public class Renames extends URLClassLoader {
    public Renames(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass
        return super.loadClass(name.replace("org.old.", "org.fresh."));
    }
}
