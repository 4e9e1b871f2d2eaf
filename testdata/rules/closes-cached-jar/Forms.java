// Closed through a helper or a field, with caching on; or closed only when it is the code's own.
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.util.jar.JarFile;

public class Forms {
    private JarFile kept;
    private boolean caches;

    int quietly(URL url) throws IOException {
        JarFile jar = ((JarURLConnection) url.openConnection()).getJarFile(); // want closes-cached-jar
        try {
            return jar.size();
        } finally {
            release(jar);
        }
    }

    private static void release(Closeable resource) throws IOException {
        if (resource != null) {
            resource.close();
        }
    }

    void tooLate(JarURLConnection connection) throws IOException {
        JarFile jar = connection.getJarFile(); // want closes-cached-jar
        connection.setUseCaches(false);
        jar.close();
    }

    void switchedOn(JarURLConnection connection) throws IOException {
        connection.setUseCaches(true);
        connection.getJarFile().close(); // want closes-cached-jar
    }

    void offBeforeCast(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        ((JarURLConnection) connection).getJarFile().close();
    }

    void offInHelper(URL url) throws IOException {
        connect(url).getJarFile().close();
    }

    private static JarURLConnection connect(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return (JarURLConnection) connection;
    }

    void ownOnly(URLConnection connection, File file) throws IOException {
        JarFile jar;
        boolean own = false;
        if (connection instanceof JarURLConnection) {
            jar = ((JarURLConnection) connection).getJarFile();
        } else {
            jar = new JarFile(file);
            own = true;
        }
        if (own) {
            jar.close();
        }
    }

    void keep(JarURLConnection connection) throws IOException {
        kept = connection.getJarFile();
    }

    boolean getUseCaches() {
        return caches;
    }

    void close() throws IOException {
        if (!getUseCaches()) {
            kept.close();
        }
    }
}
