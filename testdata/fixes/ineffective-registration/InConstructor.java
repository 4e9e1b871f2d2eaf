import java.net.URL;
import java.net.URLClassLoader;

// The comment moves with the call.
class InConstructor extends URLClassLoader {
    InConstructor(URL[] urls) {
        super(urls);
        // Plugins load side by side.
        registerAsParallelCapable();
    }
}
