import java.net.URL;
import java.net.URLClassLoader;

// Nothing can have relied on the monitor.
class Stateless extends URLClassLoader {
    private final String label = "app";

    Stateless(URL[] urls) {
        super(urls);
    }
}
