// A set of the names already defined is a check.
// silent unlocked-define
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.Set;

public class RecordOfNames extends URLClassLoader {
    private final Set<String> seen = new HashSet<>();

    public RecordOfNames(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("app.") && seen.add(name)) {
            return findClass(name);
        }
        return super.loadClass(name, resolve);
    }
}
