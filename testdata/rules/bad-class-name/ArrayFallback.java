// A descriptor that loadClass refuses does no harm if forName is asked next.
public class ArrayFallback {
    public Class<?> bytes(ClassLoader first) throws ClassNotFoundException {
        try {
            return first.loadClass("[B");
        } catch (ClassNotFoundException e) {
            return Class.forName("[B");
        }
    }
}
