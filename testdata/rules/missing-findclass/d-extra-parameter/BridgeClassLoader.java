// findClass(String, boolean) is an overload that nothing calls; it defines nothing, so only the near miss applies.
public class BridgeClassLoader extends ClassLoader {
    private final ClassLoader library;

    public BridgeClassLoader(ClassLoader library, ClassLoader parent) {
        super(parent);
        this.library = library;
    }

    protected Class<?> findClass(String name, boolean initialize) throws ClassNotFoundException { // want missing-findclass:warning
        return Class.forName(name, initialize, library);
    }
}
