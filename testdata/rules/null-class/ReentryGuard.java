// Null from a re-entry guard is only a note.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.Set;

public class ReentryGuard extends URLClassLoader {
    private final ThreadLocal<Set<String>> busy = ThreadLocal.withInitial(HashSet::new);

    public ReentryGuard(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!busy.get().add(name)) {
            return null; // want null-class:note
        }
        try {
            return super.loadClass(name, resolve);
        } finally {
            busy.get().remove(name);
        }
    }
}
