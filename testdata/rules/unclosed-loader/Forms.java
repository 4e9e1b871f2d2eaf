// What the loader gives is used up in the method, or leaves it by some route.
import java.io.Closeable;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

public class Forms {
    private final List<Object> kept = new ArrayList<>();

    String onlyText(URL[] urls) throws Exception {
        ClassLoader loader = URLClassLoader.newInstance(urls); // want unclosed-loader
        Class<?> type = loader.loadClass("a.B");
        return (String) type.getMethod("name").invoke(type.getConstructor().newInstance());
    }

    void runOnce(URL[] urls) throws Exception {
        ((Runnable) new URLClassLoader(urls).loadClass("a.B").getConstructor().newInstance()).run(); // want unclosed-loader
    }

    interface Plugin {
        void attach(List<Object> listeners);
    }

    void mayRegisterItself(URL[] urls) throws Exception {
        ((Plugin) new URLClassLoader(urls).loadClass("a.B").getConstructor().newInstance()).attach(kept);
    }

    void collected(URL[] urls) throws Exception {
        kept.add(new URLClassLoader(urls).loadClass("a.B"));
    }

    InputStream stream(URL[] urls) {
        return new URLClassLoader(urls).getResourceAsStream("a");
    }

    Supplier<URL> captured(URL[] urls) {
        URLClassLoader loader = new URLClassLoader(urls);
        return () -> loader.getResource("a");
    }

    void closedAsCloseable(URL[] urls) throws Exception {
        ClassLoader loader = new URLClassLoader(urls);
        loader.loadClass("a.B");
        ((Closeable) loader).close();
    }
}
