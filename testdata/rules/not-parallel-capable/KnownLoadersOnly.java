// The JDK's loaders and the application's do not ask back.
import java.net.URL;
import java.net.URLClassLoader;

public class KnownLoadersOnly extends URLClassLoader { // want not-parallel-capable:note
    private static final ClassLoader EXTENSIONS = getSystemClassLoader().getParent();

    public KnownLoadersOnly(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("javax.")) {
            return EXTENSIONS.loadClass(name);
        }
        return name.startsWith("host.") ? getClass().getClassLoader().loadClass(name) : super.findClass(name);
    }
}
