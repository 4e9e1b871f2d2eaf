// Caching is switched off first, or the jar is closed only when it is not cached.
// clean
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarFile;

public class JarInspector {
    public int countEntries(URL url) throws IOException {
        JarURLConnection connection = (JarURLConnection) url.openConnection();
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            return jar.size();
        }
    }

    public boolean contains(URL url, String entry) throws IOException {
        JarURLConnection connection = (JarURLConnection) url.openConnection();
        JarFile jar = connection.getJarFile();
        try {
            return jar.getEntry(entry) != null;
        } finally {
            if (!connection.getUseCaches()) {
                jar.close();
            }
        }
    }
}
