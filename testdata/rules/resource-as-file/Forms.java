// The URL becomes a file through a decoder, a list or a helper; or the code is ready for a jar.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;

public class Forms {
    private final ClassLoader loader = getClass().getClassLoader();

    File decoded() throws IOException {
        String path = URLDecoder.decode(loader.getResource("a").getPath(), "UTF-8");
        return new File(path); // want resource-as-file
    }

    void scanned(List<File> folders) throws IOException {
        Enumeration<URL> urls = loader.getResources("app");
        while (urls.hasMoreElements()) {
            folders.add(new File(urls.nextElement().getFile())); // want resource-as-file
        }
    }

    File throughHelper() throws Exception {
        return toFile(Objects.requireNonNull(locate("a"))); // want resource-as-file
    }

    private URL locate(String name) {
        return loader.getResource(name);
    }

    private static File toFile(URL url) throws Exception {
        return new File(url.toURI());
    }

    File byScheme() throws Exception {
        URI uri = loader.getResource("b").toURI();
        return uri.getScheme().equals("jar") ? null : Paths.get(uri).toFile();
    }

    File byPrefix() {
        URL url = loader.getResource("c");
        return url.toString().startsWith("file:") ? new File(url.getPath()) : null;
    }

    JarFile theJarItself() throws IOException {
        String path = loader.getResource("d").getPath();
        return new JarFile(path.substring(5, path.indexOf('!')));
    }

    String nameOnly() {
        return new File(loader.getResource("e").getFile()).getName();
    }

    InputStream byKind() throws IOException {
        return open(loader.getResource("f"));
    }

    private static InputStream open(Object source) throws IOException {
        return source instanceof File ? new FileInputStream((File) source) : ((URL) source).openStream();
    }

    Path withFallback() throws Exception {
        URL url = loader.getResource("g");
        try {
            return Paths.get(url.toURI());
        } catch (FileSystemNotFoundException e) {
            return Files.createTempFile("copy", null);
        }
    }
}
