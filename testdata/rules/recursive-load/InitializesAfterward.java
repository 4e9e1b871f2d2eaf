import java.net.URL;
import java.net.URLClassLoader;

class InitializesAfterward extends URLClassLoader {
    InitializesAfterward(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        Class<?> found = findLoadedClass(name);
        if (found == null) found = findClass(name);
        if (name.endsWith("Registry")) Class.forName(name, true, this);
        return found;
    }
}
