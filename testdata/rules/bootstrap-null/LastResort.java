// The bootstrap loader is taken only when the class's own loader is that too.
import java.net.URL;

public class LastResort {
    URL find(String name) {
        ClassLoader loader = getClass().getClassLoader();
        if (loader == null) {
            loader = Object.class.getClassLoader();
        }
        return loader.getResource(name);
    }
}
