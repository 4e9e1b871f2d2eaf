// What the hook does before the parent is asked is not known.
// silent selective-child-first, broken-delegation, missing-loaded-check
import java.net.URL;
import java.net.URLClassLoader;

public abstract class HookOutOfView extends URLClassLoader { // want order=unknown
    public HookOutOfView(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    protected abstract Class<?> preferred(String name);

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = preferred(name);
        return type != null ? type : findClass(name);
    }
}
