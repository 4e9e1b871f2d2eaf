// The base is parent-first; it is the subclass's hook that turns the order round.
import java.net.URL;
import java.net.URLClassLoader;

public class HookChoosesOrder extends URLClassLoader {
    public HookChoosesOrder(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return search(name);
    }

    protected Class<?> search(String name) throws ClassNotFoundException {
        return super.loadClass(name, false);
    }

    static class Eager extends HookChoosesOrder {
        Eager(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }

        @Override
        protected Class<?> search(String name) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : findClass(name); // want child-first
            } catch (ClassNotFoundException e) {
                return super.search(name);
            }
        }
    }
}
