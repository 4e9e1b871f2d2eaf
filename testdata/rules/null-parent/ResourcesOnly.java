// The loader is only a way to look into some jars.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class ResourcesOnly {
    static final ClassLoader BOOTSTRAP = new URLClassLoader(new URL[0], null) {
        @Override
        public String toString() {
            return "bootstrap";
        }
    };
    private final ClassLoader icons, drivers;

    ResourcesOnly(URL[] urls) {
        icons = new URLClassLoader(urls, null);
        drivers = new URLClassLoader(urls, null); // want null-parent
    }

    URL icon(String name) {
        return icons.getResource(name);
    }

    Class<?> driver(String name) throws ClassNotFoundException {
        return drivers.getResource(name) == null ? null : drivers.loadClass(name);
    }

    static boolean hasManifest(URL[] urls) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            return loader.getResource("META-INF/MANIFEST.MF") != null;
        }
    }
}
