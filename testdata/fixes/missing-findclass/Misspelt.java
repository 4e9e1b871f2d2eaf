// Nothing calls it by this name.
class Misspelt extends ClassLoader {
    byte[] bytes;

    /** Defines the class. */
    private Class<?> findclass(String name) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}
