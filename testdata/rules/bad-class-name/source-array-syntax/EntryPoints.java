// forName wants the descriptor of an array, not its source form.
import java.lang.reflect.Method;

public class EntryPoints {
    public static Method of(Class<?> program) throws ReflectiveOperationException {
        Class<?> arguments = Class.forName("java.lang.String[]"); // want bad-class-name:error
        return program.getMethod("main", arguments);
    }
}
