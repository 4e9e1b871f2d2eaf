// try-with-resources closes the JarFile of a caching JarURLConnection, which is shared with every other stream opened
// on that jar's URLs.
// Written after the report at https://github.com/eclipse-vertx/vert.x/pull/5044
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

public final class AssetIndex {
    public static List<String> under(ClassLoader loader, String prefix) throws IOException {
        URL url = loader.getResource(prefix);
        if (url == null || !"jar".equals(url.getProtocol())) {
            return List.of();
        }
        JarURLConnection link = (JarURLConnection) url.openConnection();
        try (ZipFile archive = link.getJarFile()) { // want closes-cached-jar:warning
            return names(archive, prefix);
        }
    }

    private static List<String> names(ZipFile archive, String prefix) {
        return archive.stream().map(ZipEntry::getName).filter(n -> n.startsWith(prefix)).toList();
    }
}
