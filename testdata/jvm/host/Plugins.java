import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The classes that the host cannot see, packed in the ways that the examples read them. */
final class Plugins {
    static final String ITEM = "shop.plugin.Item";
    static final String BOOK = "shop.plugin.Book";
    static final String TOOL = "shop.plugin.Tool";
    static final String PEN = "shop.plugin.Pen";
    static final String GREETER = "shop.plugin.Greeter";
    static final String DRIVER = "shop.plugin.Driver";
    static final String API = "shop.api.Plugin";

    static final Path FOLDER = Path.of(System.getProperty("plugins"));

    static String entry(String name) {
        return name.replace('.', '/') + ".class";
    }

    static byte[] bytes(String name) {
        Path file = FOLDER.resolve(entry(name));
        URL hosts = Witness.HOST.getResource(entry(name));
        try (InputStream in = hosts != null ? hosts.openStream() : Files.newInputStream(file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, byte[]> classes(String... names) {
        Map<String, byte[]> classes = new HashMap<>();
        for (String name : names) {
            classes.put(name, bytes(name));
        }
        return classes;
    }

    /** Returns the URL of a new jar of classes. */
    static URL[] jar(String... names) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        classes(names).forEach((name, bytes) -> entries.put(entry(name), bytes));
        return urls(zip(entries));
    }

    /** Writes a jar into a folder of its own. */
    static Path zip(Map<String, byte[]> entries) throws IOException {
        Path jar = Files.createTempDirectory("lib").resolve("plugin.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }

    static URL[] urls(Path path) throws IOException {
        return new URL[] {path.toUri().toURL()};
    }

    /** Returns a URL that serves every plugin class, and runs a hook before it serves one. */
    static URL[] hooked(Runnable hook) throws IOException {
        URLStreamHandler handler = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) throws IOException {
                hook.run();
                return FOLDER.resolve(url.getPath().substring(1)).toUri().toURL().openConnection();
            }
        };
        return new URL[] {new URL(null, "hooked:/", handler)};
    }
}
