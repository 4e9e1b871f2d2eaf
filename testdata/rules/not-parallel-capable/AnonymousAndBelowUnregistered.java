// Only the direct, named subclass of a registered loader loses anything.
import java.net.URL;
import java.net.URLClassLoader;

public class AnonymousAndBelowUnregistered extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public AnonymousAndBelowUnregistered(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    static ClassLoader anonymous(URL[] urls) {
        return new AnonymousAndBelowUnregistered(urls, getSystemClassLoader()) {
        };
    }

    static class Serial extends AnonymousAndBelowUnregistered { // want not-parallel-capable:warning "though its superclass"
        Serial(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }
    }

    static class Leaf extends Serial {
        Leaf(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }
    }
}
