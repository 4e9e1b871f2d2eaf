// Only Java 8 and earlier have a tools.jar.
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

public class NeedsToolsJar {
    URL[] classPath() {
        if (!new File(System.getProperty("java.home"), "../lib/tools.jar").exists()) {
            throw new IllegalStateException("needs a JDK 8");
        }
        return ((URLClassLoader) ClassLoader.getSystemClassLoader()).getURLs();
    }
}
