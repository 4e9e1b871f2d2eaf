import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;

class AsksNonNull extends URLClassLoader { // want order=parent-first
    static { registerAsParallelCapable(); }

    AsksNonNull(URL[] jars) { super(jars); }

    private Class<?> fromParent(String name) {
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> found = findLoadedClass(name);
            if (Objects.isNull(found)) found = fromParent(name);
            return Objects.nonNull(found) ? found : findClass(name);
        }
    }
}

class AsksIsNull extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream("plugins/" + name.replace('.', '/') + ".class")) {
            if (Objects.isNull(in)) throw new ClassNotFoundException(name);
            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
