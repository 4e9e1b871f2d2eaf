import java.net.URL;
import java.net.URLClassLoader;

// java 16
class InnerOn16 {
    class Loader extends URLClassLoader {
        Loader(URL[] urls) {
            super(urls);
        }
    }
}
