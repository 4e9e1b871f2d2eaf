// An exception for another reason is not a miss, although one came before it.
import java.net.URL;
import java.net.URLClassLoader;

public class ClosedLoader extends URLClassLoader {
    private volatile boolean closed;

    public ClosedLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (closed) {
            throw new IllegalStateException("closed");
        }
        return super.findClass(name);
    }
}
