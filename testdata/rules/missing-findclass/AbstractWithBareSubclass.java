// The abstract loader defines in loadClass, and its subclass adds no findClass.

public abstract class AbstractWithBareSubclass extends ClassLoader {
    protected abstract byte[] bytesOf(String name) throws ClassNotFoundException;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            byte[] bytes = bytesOf(name);
            return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning
        }
    }

    static class Empty extends AbstractWithBareSubclass {
        @Override
        protected byte[] bytesOf(String name) {
            return new byte[0];
        }
    }
}
