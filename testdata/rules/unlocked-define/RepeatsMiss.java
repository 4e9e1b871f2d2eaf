// super.loadClass has just missed in the same findClass, so this one defines nothing.
import java.net.URL;
import java.net.URLClassLoader;

public class RepeatsMiss extends URLClassLoader {
    public RepeatsMiss(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }
}
