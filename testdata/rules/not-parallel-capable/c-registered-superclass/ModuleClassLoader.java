// Registration is not inherited, so the subclass loses what its superclass has.
import java.net.URL;
import java.net.URLClassLoader;

public class ModuleClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public ModuleClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
