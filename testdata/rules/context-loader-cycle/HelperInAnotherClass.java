// A utility class fetches the context loader.
import java.security.AccessController;
import java.security.PrivilegedAction;

public class HelperInAnotherClass extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return Loaders.current().loadClass(name); // want context-loader-cycle
    }
}

class Loaders {
    static ClassLoader current() {
        return AccessController.doPrivileged((PrivilegedAction<ClassLoader>) () -> Thread.currentThread().getContextClassLoader());
    }
}
