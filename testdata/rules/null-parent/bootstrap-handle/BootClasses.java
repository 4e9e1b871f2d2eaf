// An empty loader with a null parent is the usual handle on the bootstrap loader.
public final class BootClasses {
    private static final ClassLoader BOOTSTRAP = new ClassLoader(null) {
    };

    public static boolean isBootClass(String name) {
        try {
            BOOTSTRAP.loadClass(name);
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
