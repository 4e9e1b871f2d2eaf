// The instance is kept in a field and runs after its loader was closed.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class HookSlot {
    private Runnable hook;

    public void install(URL[] urls, String className) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            hook = (Runnable) loader.loadClass(className).getConstructor().newInstance(); // want use-after-close:warning
        }
    }

    public void fire() {
        hook.run();
    }
}
