// Class.forName takes an array name apart before it asks the loader.
import java.net.URL;
import java.net.URLClassLoader;

public class ArrayNames extends URLClassLoader {
    public ArrayNames(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.charAt(0) == '[' || name.endsWith(";")) {
            return Class.forName(name, false, this);
        }
        return super.loadClass(name, resolve);
    }
}
