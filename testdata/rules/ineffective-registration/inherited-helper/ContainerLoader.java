// The helper's bytecode is in the superclass, so it registers the superclass and not the caller.
import java.net.URL;
import java.net.URLClassLoader;

public abstract class ContainerLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public ContainerLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    protected static void enableParallelLoading() {
        registerAsParallelCapable();
    }
}
