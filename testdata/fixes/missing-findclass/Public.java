// Other code may call it by this name.
class Public extends ClassLoader {
    byte[] bytes;

    public Class<?> findclass(String name) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}
