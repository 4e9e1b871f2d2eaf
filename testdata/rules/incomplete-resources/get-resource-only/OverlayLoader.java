// getResource serves registered entries, with no plural counterpart.
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class OverlayLoader extends ClassLoader {
    private final Map<String, URL> overlay = new ConcurrentHashMap<>();

    public void register(String name, URL location) {
        overlay.put(name, location);
    }

    @Override
    public URL getResource(String name) { // want incomplete-resources:warning
        URL own = overlay.get(name);
        return own != null ? own : super.getResource(name);
    }
}
