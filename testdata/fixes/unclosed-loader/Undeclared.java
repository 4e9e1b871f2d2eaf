import java.net.URL;
import java.net.URLClassLoader;

// Nothing would take the exception of close.
class Undeclared {
    boolean probe(URL[] urls) {
        final ClassLoader loader = new URLClassLoader(urls); // for this check only
        return loader.getResource("plugin.txt") != null;
    }
}
