// The registered loader hands out itself as every name's lock.
import java.net.URL;
import java.net.URLClassLoader;

public class LockIsThis extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public LockIsThis(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Object getClassLoadingLock(String name) { // want wrong-lock
        return this;
    }
}
