// One constructor passes the loader on, one stores it, one reads from it.
import java.net.URL;
import java.net.URLClassLoader;

public class AssetClassLoader extends URLClassLoader {
    private ClassLoader fallback;

    public AssetClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    public AssetClassLoader(ClassLoader fallback) {
        super(new URL[0]);
        this.fallback = fallback;
    }

    public AssetClassLoader(ClassLoader source, String archive) {
        super(new URL[0]);
        addURL(source.getResource(archive));
    }

    public ClassLoader fallback() {
        return fallback;
    }
}
