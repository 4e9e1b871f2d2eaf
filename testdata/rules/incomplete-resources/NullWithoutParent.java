// The null gets out only of a loader that has no parent, which nothing here makes.
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;

public class NullWithoutParent extends ClassLoader {
    @Override
    protected Enumeration<URL> findResources(String name) {
        return null;
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        Enumeration<URL> found = findResources(name);
        if (found == null) {
            ClassLoader parent = getParent();
            if (parent != null) {
                found = parent.getResources(name);
            }
        }
        return found;
    }
}
