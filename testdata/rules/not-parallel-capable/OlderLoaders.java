// A loader in a constant, and that of the loader's own class, were there first.

public class OlderLoaders extends ClassLoader { // want not-parallel-capable:note
    private static final ClassLoader CONTAINER = Loaders.of(String.class);

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return (name.startsWith("app.") ? Loaders.of(getClass()) : CONTAINER).loadClass(name);
    }
}

class Loaders {
    static ClassLoader of(Class<?> type) {
        return type.getClassLoader();
    }
}
