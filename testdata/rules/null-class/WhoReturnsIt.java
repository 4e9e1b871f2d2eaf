// A null that loadClass has noticed is reported where loadClass returns it.
public class WhoReturnsIt extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) {
        Class<?> found = findClass(name);
        if (found == null) {
            try {
                found = getParent().loadClass(name);
            } catch (ClassNotFoundException e) {
                // not there either
            }
        }
        return found; // want null-class
    }

    @Override
    protected Class<?> findClass(String name) {
        return null;
    }
}

// Only child loaders come to the protected overload, and null is a miss to them.
class ForChildren extends ClassLoader {
    ClassLoader target;

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return target.loadClass(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) {
        return null;
    }
}
