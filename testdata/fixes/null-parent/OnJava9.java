import java.net.URL;
import java.net.URLClassLoader;

// java 9
class OnJava9 {
    ClassLoader open(URL[] urls) {
        return new URLClassLoader(urls, null);
    }
}
