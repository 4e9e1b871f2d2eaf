// The abstract loader has no check, but its only subclass does.
import java.net.URL;
import java.net.URLClassLoader;

public abstract class SubclassChecks extends URLClassLoader {
    public SubclassChecks(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("app.") ? findClass(name) : super.loadClass(name, resolve);
    }

    static class Checking extends SubclassChecks {
        Checking(URL[] urls, ClassLoader parent) {
            super(urls, parent);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : super.findClass(name);
        }
    }
}
