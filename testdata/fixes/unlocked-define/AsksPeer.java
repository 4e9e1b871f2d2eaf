import java.net.URL;
import java.net.URLClassLoader;

// The monitor is then held while a peer is asked.
class AsksPeer extends URLClassLoader {
    ClassLoader peer;

    AsksPeer(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("peer.")) {
            return peer.loadClass(name);
        }
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = findClass(name);
        }
        return type;
    }
}
