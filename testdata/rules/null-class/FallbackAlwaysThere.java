// A field that is always given a new loader, or the system loader, is not null, however carefully it is tested.
import java.net.URL;
import java.net.URLClassLoader;
import java.security.AccessController;
import java.security.PrivilegedAction;

public class FallbackAlwaysThere extends ClassLoader {
    private final ClassLoader fallback;

    public FallbackAlwaysThere(URL[] jars) {
        fallback = AccessController.doPrivileged((PrivilegedAction<ClassLoader>) () -> new URLClassLoader(jars));
    }

    private ClassLoader fallback() {
        return fallback;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassLoader next = fallback();
        return next != null ? next.loadClass(name) : null;
    }
}

class FallbackOptional extends ClassLoader {
    private final ClassLoader fallback;

    FallbackOptional(URL[] jars) {
        fallback = jars.length > 0 ? new URLClassLoader(jars) : null;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return fallback != null ? fallback.loadClass(name) : null; // want null-class
    }
}

class FallbackToSystem extends ClassLoader {
    private ClassLoader fallback = getSystemClassLoader();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return fallback != null ? fallback.loadClass(name) : null;
    }
}

class FallbackSetLater extends ClassLoader {
    private ClassLoader fallback;

    void open() {
        fallback = getSystemClassLoader();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return fallback != null ? fallback.loadClass(name) : null; // want null-class
    }
}
