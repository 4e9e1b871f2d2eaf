// The loader is only a way to look into some jars.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class ResourcesOnly {
    static boolean hasManifest(URL[] urls) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            return loader.getResource("META-INF/MANIFEST.MF") != null;
        }
    }
}
