// Only a class that is nested, or that a caller names, shows that a canonical name can be wrong.
public class WhoseClass {
    static class Part {}

    public Class<?> twin(Object value, ClassLoader other) throws Exception {
        return other.loadClass(value.getClass().getCanonicalName()); // want bad-class-name:note
    }

    public Class<?> named(Class<?> type, ClassLoader other) throws Exception {
        return other.loadClass(type.getCanonicalName()); // want bad-class-name:warning
    }

    public Class<?> part(ClassLoader other) throws Exception {
        return other.loadClass(Part.class.getCanonicalName()); // want bad-class-name:warning
    }

    private static Class<?> again(Class<?> type) throws Exception {
        return Class.forName(type.getCanonicalName()); // want bad-class-name:note
    }

    public Class<?> bytes(ClassLoader first) throws ClassNotFoundException {
        try {
            return first.loadClass("[B");
        } catch (ClassNotFoundException e) {
            return Class.forName("[B");
        }
    }
}
