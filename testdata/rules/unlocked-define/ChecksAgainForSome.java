// The second check is left out for names whose record is kept elsewhere.
public abstract class ChecksAgainForSome extends ClassLoader {
    byte[] bytes;

    abstract boolean isRecorded(String name);

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null || !name.startsWith("shop.")) {
            return super.loadClass(name, resolve);
        }
        synchronized (this) {
            if (!isRecorded(name) && (known = findLoadedClass(name)) != null) {
                return known;
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
