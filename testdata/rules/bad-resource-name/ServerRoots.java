// A loader that is known not to be a URLClassLoader may list its roots under "/".
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

public class ServerRoots {
    List<URL> roots(ClassLoader loader) throws IOException {
        if (loader instanceof URLClassLoader) {
            return Arrays.asList(((URLClassLoader) loader).getURLs());
        }
        return Collections.list(loader.getResources("/"));
    }

    List<URL> untested(ClassLoader loader) throws IOException {
        return Collections.list(loader.getResources("/")); // want bad-resource-name
    }
}
