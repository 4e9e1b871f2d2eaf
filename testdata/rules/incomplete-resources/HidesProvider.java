// An empty stream hides a resource, while one with content serves it.
import java.io.ByteArrayInputStream;
import java.io.InputStream;

public class HidesProvider extends ClassLoader {
    @Override
    public InputStream getResourceAsStream(String name) {
        return name.startsWith("META-INF/services/") ? new ByteArrayInputStream(new byte[0]) : super.getResourceAsStream(name);
    }
}

class ServesVersion extends ClassLoader {
    @Override
    public InputStream getResourceAsStream(String name) { // want incomplete-resources
        return name.equals("version") ? new ByteArrayInputStream(new byte[] {'1'}) : super.getResourceAsStream(name);
    }
}
