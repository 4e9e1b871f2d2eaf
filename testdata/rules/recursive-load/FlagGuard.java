// A flag in a field stops the second entry.
import java.net.URL;
import java.net.URLClassLoader;

public class FlagGuard extends URLClassLoader {
    private boolean retrying;

    public FlagGuard(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (isRetrying()) {
            return super.findClass(name);
        }
        setRetrying(true);
        try {
            return loadClass(name);
        } finally {
            setRetrying(false);
        }
    }

    private boolean isRetrying() {
        return retrying;
    }

    private void setRetrying(boolean value) {
        retrying = value;
    }
}
