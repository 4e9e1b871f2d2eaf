// The loader is stored, returned or passed on, or an instance that it loaded is returned.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Consumer;

public class PluginHost {
    private URLClassLoader current;

    public void install(URL[] urls) {
        current = new URLClassLoader(urls);
    }

    public ClassLoader open(URL[] urls) {
        URLClassLoader loader = new URLClassLoader(urls);
        return loader;
    }

    public void announce(URL[] urls, Consumer<ClassLoader> registry) {
        URLClassLoader loader = new URLClassLoader(urls);
        registry.accept(loader);
    }

    public Runnable instantiate(URL[] urls, String className) throws ReflectiveOperationException {
        URLClassLoader loader = new URLClassLoader(urls);
        return (Runnable) loader.loadClass(className).getConstructor().newInstance();
    }
}
