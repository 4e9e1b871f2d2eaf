// The miss is wrapped to get through a lambda, and unwrapped again.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Supplier;

public class Unwrapped extends URLClassLoader {
    public Unwrapped(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Supplier<Class<?>> search = () -> {
            try {
                return super.findClass(name);
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        };
        try {
            return search.get();
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof ClassNotFoundException) {
                throw (ClassNotFoundException) e.getCause();
            }
            throw e;
        }
    }
}
