// Membership of a set is a name test.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;

public class PatchClassLoader extends URLClassLoader {
    private final Set<String> patched;

    public PatchClassLoader(URL[] urls, Set<String> patched, ClassLoader parent) {
        super(urls, parent);
        this.patched = patched;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (patched.contains(name)) {
            Class<?> type = findLoadedClass(name);
            return type != null ? type : findClass(name); // want selective-child-first:note
        }
        return super.loadClass(name, resolve);
    }
}
