// The name is tried again with all its leading slashes cut off.
import java.io.InputStream;

public class StrippedInLoop {
    InputStream open(ClassLoader loader, String page) {
        String name = "/pages/" + page;
        InputStream in = loader.getResourceAsStream(name);
        if (in != null) {
            return in;
        }
        while (name.startsWith("/")) {
            name = name.substring(1);
        }
        return loader.getResourceAsStream(name);
    }
}
