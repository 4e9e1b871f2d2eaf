// The forced way is taken only when the first has left nothing.
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

public class LastResort {
    static Object define(ClassLoader loader, byte[] bytes) throws Exception {
        Object defined = null;
        try {
            defined = MethodHandles.Lookup.class.getMethod("defineClass", byte[].class).invoke(MethodHandles.lookup(), bytes);
        } catch (NoSuchMethodException e) {
            // an old release
        }
        if (defined == null) {
            Method define = ClassLoader.class.getDeclaredMethod("defineClass", byte[].class, int.class, int.class);
            define.setAccessible(true); // want reflective-loader-access:note
            defined = define.invoke(loader, bytes, 0, bytes.length);
        }
        return defined;
    }
}
