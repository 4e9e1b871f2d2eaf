// A rule that is looked up by the name decides.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

public class RuleLookup extends URLClassLoader {
    public interface Rules {
        String exporterOf(String name);
    }

    private Rules rules;

    public RuleLookup(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (rules.exporterOf(name) != null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
