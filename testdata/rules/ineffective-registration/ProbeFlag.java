// The flag is always false, which is reported once, at the lookup.
// silent not-parallel-capable

public class ProbeFlag extends ClassLoader { // want parallel=no
    static final boolean AVAILABLE = has("registerAsParallelCapable");

    static {
        if (AVAILABLE) {
            registerAsParallelCapable();
        }
    }

    private static boolean has(String method) {
        try {
            return ClassLoader.class.getMethod(method) != null; // want ineffective-registration
        } catch (NoSuchMethodException e) {
            return false;
        }
    }

    static class Child extends ProbeFlag { // want parallel=no
        static {
            if (AVAILABLE) {
                registerAsParallelCapable();
            }
        }
    }
}
