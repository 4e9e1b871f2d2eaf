// A class that is not a loader may not open the method.
// silent not-parallel-capable
import java.lang.reflect.Method;

public class AccessFromHelper extends ClassLoader { // want parallel=no
    static {
        Reflection.register(); // want ineffective-registration
    }
}

class Reflection {
    static void register() {
        try {
            Method method = ClassLoader.class.getDeclaredMethod("registerAsParallelCapable");
            method.setAccessible(true);
            method.invoke(null);
        } catch (Exception e) {
            // Loading stays serial.
        }
    }
}
