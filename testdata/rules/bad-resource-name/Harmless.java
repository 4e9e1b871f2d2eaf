// Names that are mended, tried in both forms, or never reach a loader.
import java.io.File;
import java.net.URL;

public class Harmless {
    interface Context {
        URL getResource(String path);
    }

    private final ClassLoader loader = getClass().getClassLoader();

    void lookUp(Context context, String name) {
        context.getResource("/WEB-INF/web.xml");
        loader.getResource(("a" + File.separator + name).replace(File.separatorChar, '/'));
        loader.getResource("a\\b".replace('\\', '/'));
        loader.getResource(strip("/a.txt"));
        loader.getResource("/a.txt".replaceFirst("^/", ""));
        byCharacter("/a.txt");
        either("/a.txt");
        load("/etc/a.txt", false);
        inPackage(name, name.isEmpty());
    }

    private static String strip(String name) {
        while (name.startsWith("/")) {
            name = name.substring(1);
        }
        return name;
    }

    private URL byCharacter(String name) {
        return loader.getResource(name.charAt(0) == '/' ? name.substring(1) : name);
    }

    private URL either(String name) {
        URL url = loader.getResource(name);
        return url != null ? url : Harmless.class.getResource(name);
    }

    private Object load(String name, boolean bundled) {
        return bundled ? loader.getResource(name) : new File(name);
    }

    private URL inPackage(String name, boolean unnamed) {
        String prefix = unnamed ? "" : "app";
        return loader.getResource(prefix.isEmpty() ? name : prefix + "/" + name);
    }

    URL retried(String name) {
        URL url = loader.getResource(name);
        return url != null ? url : loader.getResource("/./" + name);
    }

    static class Templates {
        private final Class<?> anchor;
        private final ClassLoader loader;
        private final String base;

        Templates(Class<?> anchor) {
            this(anchor, null, "/");
        }

        Templates(Class<?> anchor, String folder) {
            this.anchor = anchor;
            this.loader = null;
            this.base = "/" + folder;
        }

        Templates(Class<?> anchor, ClassLoader loader, String base) {
            this.anchor = anchor;
            this.loader = loader;
            this.base = base;
        }

        URL find(String name) {
            return anchor != null ? anchor.getResource(base + name) : loader.getResource(base + name);
        }
    }
}
