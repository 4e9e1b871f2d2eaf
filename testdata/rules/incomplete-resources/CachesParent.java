// What the cache holds has come from the parent.
import java.net.URL;
import java.util.function.Supplier;

public class CachesParent extends ClassLoader {
    interface Cache {
        URL get(String key, Supplier<URL> compute);
    }

    Cache cache;

    @Override
    public URL getResource(String name) {
        return cache.get(name, () -> getParent().getResource(name));
    }
}
