// The override logs and forwards; super.loadClass(name) in the one-argument form does not recurse.
// silent recursive-load
import java.net.URL;
import java.net.URLClassLoader;
import java.util.logging.Logger;

public class TracingClassLoader extends URLClassLoader {
    private static final Logger LOG = Logger.getLogger("tracing");

    public TracingClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        LOG.fine("loading " + name);
        return super.loadClass(name);
    }
}
