import java.net.URL;
import java.net.URLClassLoader;

// An inner class cannot have a static block.
class Inner {
    class Loader extends URLClassLoader {
        Loader(URL[] urls) {
            super(urls);
        }
    }
}
