// The own lookup runs in a privileged action, whose exception is wrapped.
// silent broken-delegation, unchecked-miss, missing-loaded-check, unlocked-define
import java.net.URL;
import java.net.URLClassLoader;
import java.security.AccessController;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;

public class Privileged extends URLClassLoader {
    public Privileged(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return AccessController.doPrivileged((PrivilegedExceptionAction<Class<?>>) () -> findClass(name)); // want child-first
        } catch (PrivilegedActionException e) {
            return super.loadClass(name, resolve);
        }
    }
}
