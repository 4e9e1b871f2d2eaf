// The own lookup is in an anonymous privileged action.
// silent broken-delegation, missing-loaded-check, unlocked-define, null-class
import java.net.URL;
import java.net.URLClassLoader;
import java.security.AccessController;
import java.security.PrivilegedAction;

public class AnonymousAction extends URLClassLoader {
    public AnonymousAction(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type == null) {
            type = AccessController.doPrivileged(new PrivilegedAction<Class<?>>() { // want child-first
                @Override
                public Class<?> run() {
                    try {
                        return findClass(name);
                    } catch (ClassNotFoundException e) {
                        return null;
                    }
                }
            });
        }
        return type != null ? type : super.loadClass(name, resolve);
    }
}
