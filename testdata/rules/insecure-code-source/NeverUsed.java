// The loader is made only to see whether that is allowed.
import java.net.URL;
import java.net.URLClassLoader;

public class NeverUsed {
    void probe() throws Exception {
        new URLClassLoader(new URL[] {new URL("http://example.com/none/")});
    }
}
