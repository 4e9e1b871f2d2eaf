// trySetAccessible (Java 9+) answers false instead of throwing.
import java.lang.reflect.Method;

public class LoadedClassProbe {
    public static boolean isKnownLoaded(ClassLoader loader, String name) throws ReflectiveOperationException {
        Method find = ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class);
        if (!find.trySetAccessible()) {
            return false;
        }
        return find.invoke(loader, name) != null;
    }
}
