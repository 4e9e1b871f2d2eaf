// The own lookup is in a helper object, and nothing delegates.
import java.util.HashMap;
import java.util.Map;

public class HelperHoldsLoader extends ClassLoader {
    private final Finder finder = new Finder(this);

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : finder.find(name); // want broken-delegation
    }

    Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}

class Finder {
    private final HelperHoldsLoader loader;
    private final Map<String, byte[]> classes = new HashMap<>();

    Finder(HelperHoldsLoader loader) {
        this.loader = loader;
    }

    Class<?> find(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return loader.define(name, bytes);
    }
}
