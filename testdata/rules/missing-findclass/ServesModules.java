// Lookups in a module come to the two-argument findClass, which this loader has.
public class ServesModules extends ClassLoader {
    byte[] bytes;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        return name.startsWith("app.") ? findClass(null, name) : getParent().loadClass(name);
    }

    protected Class<?> findClass(String module, String name) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}
