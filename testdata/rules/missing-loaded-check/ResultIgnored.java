// The result of the check is dropped.
import java.net.URL;
import java.net.URLClassLoader;

public class ResultIgnored extends URLClassLoader {
    public ResultIgnored(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        findLoadedClass(name);
        return name.startsWith("app.") ? findClass(name) : super.loadClass(name, resolve); // want missing-loaded-check
    }
}
