// A method reference and a nested class both register the loader.
// silent not-parallel-capable
import java.util.function.BooleanSupplier;

public class MethodReferenceAndHolder extends ClassLoader { // want parallel=yes
    static {
        BooleanSupplier register = ClassLoader::registerAsParallelCapable;
        register.getAsBoolean();
    }

    static class Held extends MethodReferenceAndHolder { // want parallel=yes
        static {
            Holder.register();
        }

        private static class Holder {
            static void register() {
                registerAsParallelCapable();
            }
        }
    }
}
