import java.net.URL;
import java.net.URLClassLoader;

// Java 8 has no getPlatformClassLoader.
class OnJava8 {
    ClassLoader open(URL[] urls) {
        return new URLClassLoader(urls, (ClassLoader) null);
    }
}
