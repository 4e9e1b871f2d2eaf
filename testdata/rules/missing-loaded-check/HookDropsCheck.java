// The base is sound; the subclass's hook is to blame.
import java.net.URL;
import java.net.URLClassLoader;

public class HookDropsCheck extends URLClassLoader {
    public HookDropsCheck(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("app.") ? loadOwn(name) : super.loadClass(name, resolve);
    }

    protected Class<?> loadOwn(String name) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    public static class Eager extends HookDropsCheck {
        public Eager(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }

        @Override
        protected Class<?> loadOwn(String name) throws ClassNotFoundException {
            return findClass(name); // want missing-loaded-check
        }
    }
}
