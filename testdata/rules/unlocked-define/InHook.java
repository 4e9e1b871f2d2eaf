// The base class only chooses who is asked. The subclass checks and defines, so the lock is its business.
public abstract class InHook extends ClassLoader {
    protected abstract Class<?> loadOwn(String name) throws ClassNotFoundException;

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("app.") ? loadOwn(name) : super.loadClass(name, resolve);
    }
}

class Generating extends InHook {
    byte[] bytes;

    @Override
    protected Class<?> loadOwn(String name) {
        Class<?> known = findLoadedClass(name);
        if (known != null) {
            return known;
        }
        return defineClass(name, bytes, 0, bytes.length); // want unlocked-define "Generating"
    }
}
