// The helper would recurse.
class Helper extends ClassLoader {
    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        if (name.startsWith("secret.")) {
            throw new ClassNotFoundException(name);
        }
        return inherited(name);
    }

    private Class<?> inherited(String name) throws ClassNotFoundException {
        return super.loadClass(name);
    }
}
