// The null reaches the JDK through the loader's constructor.
import java.net.URL;
import java.net.URLClassLoader;

public class ThroughOwnConstructor extends URLClassLoader {
    public ThroughOwnConstructor(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    public ThroughOwnConstructor(URL[] urls) {
        this(urls, null); // want null-parent
    }

    static ClassLoader isolated(URL[] urls) {
        return new ThroughOwnConstructor(urls, null); // want null-parent
    }

    static ClassLoader plain(URL[] urls) {
        return URLClassLoader.newInstance(urls, null); // want null-parent
    }

    static ClassLoader bootstrap() {
        return new URLClassLoader(new URL[0], null);
    }
}
