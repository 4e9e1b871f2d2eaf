// The loader is taken from getClass() of a Package object, that is from java.lang.Package, so it is always null when
// an overload dereferences it.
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
        return locate(home.getClass().getClassLoader(), path.toString()); // want bootstrap-null:error
    }

    public static URL locate(ClassLoader loader, String path) {
        return loader.getResource(path);
    }
}
