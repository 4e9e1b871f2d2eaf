// The code of field-package-object-anchor, with its one fault mended.
// Written after the report at https://github.com/gallandarakhneorg/afc/issues/171
import java.net.URL;

public final class Assets {
    private Assets() {
    }

    public static URL locate(ClassLoader loader, Package home, String file) {
        if (home == null || file == null) {
            return null;
        }
        StringBuilder path = new StringBuilder(home.getName().replace('.', '/'));
        if (!file.startsWith("/")) {
            path.append('/');
        }
        path.append(file);
        return locate(loader, path.toString());
    }

    public static URL locate(ClassLoader loader, String path) {
        return loader.getResource(path);
    }
}
