// The static lookup asks the same loader that was just asked without the slash.
import java.io.InputStream;

public class SystemRetry {
    public InputStream open(String path) {
        InputStream found = ClassLoader.getSystemClassLoader().getResourceAsStream(path);
        return found != null ? found : ClassLoader.getSystemResourceAsStream("/" + path);
    }
}
