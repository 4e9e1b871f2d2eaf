class IgnoresAnswer extends ClassLoader {
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = findLoadedClass(name);
        if (name.startsWith("shop.")) {
            found = defineClass(name, new byte[8], 0, 8);
        }
        return found != null ? found : super.loadClass(name, resolve);
    }
}
