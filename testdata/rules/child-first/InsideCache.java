// The whole lookup is a function that a cache runs for the names it lacks. The cache counts as a check and a lock.
// silent missing-loaded-check, unlocked-define
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;

public class InsideCache extends URLClassLoader { // want order=child-first
    public interface Memo<K, V> {
        V get(K key, Callable<V> compute);
    }

    private final Memo<String, Class<?>> memo;

    public InsideCache(URL[] urls, ClassLoader parent, Memo<String, Class<?>> memo) {
        super(urls, parent);
        this.memo = memo;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) {
        return memo.get(name, () -> search(name)); // want child-first
    }

    private Class<?> search(String name) throws ClassNotFoundException {
        try {
            return findClass(name);
        } catch (ClassNotFoundException e) {
            return getParent().loadClass(name);
        }
    }
}
