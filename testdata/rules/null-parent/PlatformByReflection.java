// The null stays only where there is no platform loader.
import java.net.URL;
import java.net.URLClassLoader;

public class PlatformByReflection {
    static ClassLoader isolated(URL[] urls) {
        ClassLoader parent = null;
        try {
            parent = (ClassLoader) ClassLoader.class.getMethod("getPlatformClassLoader").invoke(null);
        } catch (ReflectiveOperationException e) {
            // Java 8
        }
        return new URLClassLoader(urls, parent);
    }
}
