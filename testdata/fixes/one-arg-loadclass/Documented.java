// The call of the other overload would recurse, so it goes to super.
class Documented extends ClassLoader {
    /**
     * Hides secrets.
     *
     * @param name the class
     * @return it
     */
    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        if (name.startsWith("secret.")) {
            throw new ClassNotFoundException(name);
        }
        return loadClass(name, false);
    }
}
