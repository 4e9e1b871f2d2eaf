import java.io.File;
import java.net.URL;

// The import goes with its last uses.
class Separators {
    URL find(ClassLoader loader, String name) {
        return loader.getResource("a" + File.separator + "b" + File.separator + name);
    }
}
