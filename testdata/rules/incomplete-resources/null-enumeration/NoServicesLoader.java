// getResources returns null instead of an empty enumeration; ServiceLoader throws NullPointerException.
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;

public class NoServicesLoader extends ClassLoader {
    public NoServicesLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        if (name.startsWith("META-INF/services/")) {
            return null; // want incomplete-resources:warning
        }
        return super.getResources(name);
    }
}
