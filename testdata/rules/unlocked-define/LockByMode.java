// One mode locks around the whole lookup, and the other only around the definition.
public abstract class LockByMode extends ClassLoader {
    byte[] bytes;

    abstract boolean locksByName();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("java.")) {
            return getParent().loadClass(name);
        }
        if (locksByName()) {
            return lookUp(name);
        }
        synchronized (this) {
            return lookUp(name);
        }
    }

    private Class<?> lookUp(String name) {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        if (locksByName()) {
            synchronized (getClassLoadingLock(name)) {
                known = findLoadedClass(name);
                return known != null ? known : defineClass(name, bytes, 0, bytes.length);
            }
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
