import java.net.URL;
import java.net.URLClassLoader;

// There is no line to put the check on.
class OneLine extends URLClassLoader {
    OneLine(URL[] urls) {
        super(urls);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException { return findClass(name); }
}
