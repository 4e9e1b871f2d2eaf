import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

// The type must be one that can be closed.
class Declared {
    boolean probe(URL[] urls) throws IOException {
        final ClassLoader loader = new URLClassLoader(urls); // for this check only
        return loader.getResource("plugin.txt") != null;
    }
}
