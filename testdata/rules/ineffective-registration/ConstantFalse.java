// The condition cannot hold.
import java.net.URL;
import java.net.URLClassLoader;

public class ConstantFalse extends URLClassLoader { // want parallel=no
    private static final boolean PARALLEL = false;

    static {
        if (PARALLEL) {
            registerAsParallelCapable();
        }
    }
    public ConstantFalse(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

}
