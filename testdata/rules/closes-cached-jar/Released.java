// The jar is fetched only to close it, so that its file can be deleted.
import java.io.IOException;
import java.net.JarURLConnection;

public class Released {
    void unload(JarURLConnection plugin) throws IOException {
        plugin.getJarFile().close(); // want closes-cached-jar:note
    }
}
