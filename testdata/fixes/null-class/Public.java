// Callers elsewhere would no longer compile.
class Public extends ClassLoader {
    @Override
    public Class<?> findClass(String name) {
        return null;
    }
}
