// The child-first override calls findLoadedClass and then findClass with no lock held, so two threads can both define
// the class.
// Written after the report at https://github.com/spring-projects/spring-boot/issues/12171
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

public class RefreshLoader extends URLClassLoader {
    private final Map<String, byte[]> edited;
    private final Set<String> removed;

    public RefreshLoader(URL[] urls, ClassLoader base, Map<String, byte[]> edited, Set<String> removed) {
        super(urls, Objects.requireNonNull(base));
        this.edited = Map.copyOf(edited);
        this.removed = Set.copyOf(removed);
    }

    @Override
    public Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (removed.contains(name)) {
            throw new ClassNotFoundException(name);
        }
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            try {
                type = findClass(name); // want unlocked-define:warning
            } catch (ClassNotFoundException notOurs) {
                type = getParent().loadClass(name);
            }
        }
        if (resolve) {
            resolveClass(type);
        }
        return type;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = edited.get(name);
        return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
    }
}
