package gr

/** Correct, but none of its calls can be seen. */
class Dynamic extends ClassLoader {
    static { registerAsParallelCapable() }

    Map<String, byte[]> classes = [:]

    Dynamic(ClassLoader parent) { super(parent) }

    protected Class<?> loadClass(String name, boolean resolve) {
        synchronized (getClassLoadingLock(name)) {
            findLoadedClass(name) ?: (classes[name] ? findClass(name) : super.loadClass(name, resolve))
        }
    }

    protected Class<?> findClass(String name) {
        if (!classes[name]) throw new ClassNotFoundException(name)
        defineClass(name, classes[name], 0, classes[name].length)
    }
}
