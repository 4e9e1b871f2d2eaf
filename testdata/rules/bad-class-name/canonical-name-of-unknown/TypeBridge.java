// The canonical name of a nested class has '.' where the binary name has '$'.
public class TypeBridge {
    private final ClassLoader target;

    public TypeBridge(ClassLoader target) {
        this.target = target;
    }

    public Class<?> counterpart(Class<?> type) throws ClassNotFoundException {
        return target.loadClass(type.getCanonicalName()); // want bad-class-name:warning
    }
}
