// The system loader is no URLClassLoader on Java 9+.
import java.net.URL;
import java.net.URLClassLoader;

public class ClassPathDump {
    public static URL[] entries() {
        URLClassLoader system = (URLClassLoader) ClassLoader.getSystemClassLoader(); // want urlclassloader-cast:error
        return system.getURLs();
    }
}
