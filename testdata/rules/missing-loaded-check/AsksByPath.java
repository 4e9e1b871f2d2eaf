class AsksByPath extends ClassLoader {
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        String path = name.replace('.', '/');
        Class<?> loaded = findLoadedClass(path);
        return loaded != null ? loaded : defineClass(name, new byte[8], 0, 8); // want missing-loaded-check
    }
}

class IgnoresAnswer extends ClassLoader {
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = findLoadedClass(name);
        if (name.startsWith("shop.")) found = defineClass(name, new byte[8], 0, 8); // want missing-loaded-check
        return found != null ? found : super.loadClass(name, resolve);
    }
}

class WantsItsOwn extends ClassLoader {
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        Class<?> found = findLoadedClass(name);
        return found != null && found.getClassLoader() == this ? found : defineClass(name, new byte[8], 0, 8);
    }
}
