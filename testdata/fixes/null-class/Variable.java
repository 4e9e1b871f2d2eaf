// The variable may be null, and the method declares nothing.
class Variable extends ClassLoader {
    byte[] bytes;

    @Override
    protected Class<?> findClass(String name) {
        Class<?> type = null;
        if (bytes != null) {
            type = defineClass(name, bytes, 0, bytes.length);
        }
        return type;
    }
}
