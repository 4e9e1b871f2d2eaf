// The URLs serve for resources alone, so no class misses the platform loader.
import java.net.URL;
import java.net.URLClassLoader;

public class FindsNothing extends URLClassLoader {
    public FindsNothing(URL[] jars) {
        super(jars, null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
