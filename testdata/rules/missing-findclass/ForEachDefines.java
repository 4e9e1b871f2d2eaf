// A forEach is a loop.
import java.util.Map;

public class ForEachDefines extends ClassLoader {
    public ForEachDefines(Map<String, byte[]> classes) {
        classes.forEach((name, bytes) -> defineClass(name, bytes, 0, bytes.length)); // want missing-findclass:warning "in a loop"
    }
}
