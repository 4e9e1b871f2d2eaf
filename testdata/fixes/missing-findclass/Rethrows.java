// The handler needs the exception.
class Rethrows extends ClassLoader {
    byte[] bytes;

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            if (bytes == null) {
                throw e;
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
