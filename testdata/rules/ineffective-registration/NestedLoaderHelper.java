// The helper is in a class that is itself a loader.

public class NestedLoaderHelper extends ClassLoader { // want parallel=no
    static {
        Helper.register(); // want ineffective-registration
    }

    static class Helper extends ClassLoader {
        static void register() {
            registerAsParallelCapable();
        }
    }
}
