// The failure leaves a field null, and callers can ask about that.
import java.lang.reflect.Method;

public class AskedBeforeUse {
    private static final Method FIND;

    static {
        Method opened = null;
        try {
            Method find = ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class);
            find.setAccessible(true); // want reflective-loader-access:note
            opened = find;
        } catch (Exception e) {
            e.printStackTrace();
        }
        FIND = opened;
    }

    public static boolean isAvailable() {
        return FIND != null;
    }
}
