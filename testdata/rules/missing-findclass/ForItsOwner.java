// The class around a nested loader knows whether its classes need one another.
import java.util.Map;

public class ForItsOwner {
    static class Definer extends ClassLoader {
        void defineAll(Map<String, byte[]> classes) {
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                defineClass(entry.getKey(), entry.getValue(), 0, entry.getValue().length); // want missing-findclass:note
            }
        }
    }
}
