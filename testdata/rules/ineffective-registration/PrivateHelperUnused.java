// Nothing calls the helper.

public class PrivateHelperUnused extends ClassLoader { // want parallel=no
    private static void register() {
        registerAsParallelCapable(); // want ineffective-registration "never calls"
    }
}
