// The handler is a findClass.
class Fallback extends ClassLoader {
    byte[] bytes;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            // Ours, then.
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
