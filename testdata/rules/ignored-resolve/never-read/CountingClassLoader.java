// resolve is neither read nor passed on.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.logging.Logger;

public class CountingClassLoader extends URLClassLoader {
    private static final Logger LOG = Logger.getLogger("loading");

    public CountingClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException { // want ignored-resolve:note
        LOG.finest(name);
        return super.loadClass(name, false);
    }
}
