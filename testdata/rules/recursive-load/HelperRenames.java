// The helper changes exactly the names that come to it.
import java.net.URL;
import java.net.URLClassLoader;

public class HelperRenames extends URLClassLoader {
    public HelperRenames(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.endsWith("$Proxy") ? loadClass(target(name)) : super.findClass(name);
    }

    private static String target(String name) {
        int suffix = name.indexOf("$Proxy");
        return suffix > 0 ? name.substring(0, suffix) : name;
    }
}
