class AsksByPath extends ClassLoader {
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        String path = name.replace('.', '/');
        Class<?> loaded = findLoadedClass(path);
        return loaded != null ? loaded : defineClass(name, new byte[8], 0, 8); // want missing-loaded-check
    }
}
