// The application may call the method before it makes an instance.
// silent not-parallel-capable
import java.net.URL;
import java.net.URLClassLoader;

public class PublicStaticSwitch extends URLClassLoader { // want parallel=unknown
    public PublicStaticSwitch(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    public static void enableParallelLoading() {
        register();
    }

    private static void register() {
        registerAsParallelCapable();
    }
}
