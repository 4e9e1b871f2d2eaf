// File.separator works in a folder, and the code wants nothing else.
import java.io.File;
import java.net.URL;

public class OnlyInFolder {
    File fileOf(ClassLoader loader, String name) throws Exception {
        URL url = loader.getResource("reports" + File.separator + name);
        return url != null && "file".equals(url.getProtocol()) ? new File(url.toURI()) : null;
    }

    Object open(ClassLoader loader, String name) throws Exception {
        URL url = loader.getResource("reports" + File.separator + name); // want bad-resource-name:warning
        return "file".equals(url.getProtocol()) ? new File(url.toURI()) : url.openStream();
    }
}
