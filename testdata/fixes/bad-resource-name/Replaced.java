import java.io.File;
import java.net.URL;

// The dots become slashes.
class Replaced {
    URL find(ClassLoader loader, String name) {
        return loader.getResource(name.replace('.', File.separatorChar));
    }
}
