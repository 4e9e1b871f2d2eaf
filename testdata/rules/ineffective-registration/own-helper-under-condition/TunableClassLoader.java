// An own helper called from the static block registers the class, under a condition too.
// silent not-parallel-capable
import java.net.URL;
import java.net.URLClassLoader;

public class TunableClassLoader extends URLClassLoader {
    static {
        configure();
    }

    public TunableClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    private static void configure() {
        if (!Boolean.getBoolean("acme.serialLoading")) {
            registerAsParallelCapable();
        }
    }
}
