// A mode is a flag, not a test of the name.
// silent selective-child-first, null-class
import java.net.URL;
import java.net.URLClassLoader;

public class EnumFlag extends URLClassLoader {
    enum Mode { PARENT_FIRST, SELF_FIRST }

    private Mode mode;

    public EnumFlag(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type != null) {
            return type;
        }
        switch (mode) {
            case PARENT_FIRST:
                type = super.loadClass(name, resolve);
                break;
            case SELF_FIRST:
                try {
                    type = findClass(name); // want child-first
                } catch (ClassNotFoundException e) {
                    type = super.loadClass(name, resolve);
                }
                break;
        }
        return type;
    }
}
