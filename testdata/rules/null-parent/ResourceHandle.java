// A loader with no classes of its own has none that could miss the platform's.
import java.net.URL;
import java.util.Map;

public class ResourceHandle extends ClassLoader {
    private final Map<String, URL> files;

    public ResourceHandle(Map<String, URL> files) {
        super(null);
        this.files = files;
    }

    @Override
    protected URL findResource(String name) {
        return files.get(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
