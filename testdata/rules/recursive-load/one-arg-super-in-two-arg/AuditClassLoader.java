// ClassLoader.loadClass(name) calls this override again.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.logging.Logger;

public class AuditClassLoader extends URLClassLoader {
    private static final Logger LOG = Logger.getLogger("audit");

    public AuditClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        LOG.fine(name);
        return super.loadClass(name); // want recursive-load:error
    }
}
