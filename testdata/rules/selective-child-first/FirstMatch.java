// The first matching rule of a stream decides.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

public class FirstMatch extends URLClassLoader {
    private final List<Pattern> shared = new ArrayList<>();

    public FirstMatch(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (shared.stream().filter(rule -> rule.matcher(name).find()).findFirst().isPresent()) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}
