// A findClass that only throws is no working one.

public class OverrideOnlyThrows extends ClassLoader {
    private byte[] bytes;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
