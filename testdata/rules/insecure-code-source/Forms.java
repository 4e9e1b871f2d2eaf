// The scheme and host are constant, whatever the rest is; or the host is this machine, or not known.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class Forms {
    private static final String BASE = "http://plugins.example.com/";

    ClassLoader open(String name, String host) throws IOException {
        return new URLClassLoader(new URL[] {
            new URL(BASE + name), // want insecure-code-source
            new URL("jar:" + BASE + "a.jar!/"), // want insecure-code-source
            new URL("http", "plugins.example.com", 8080, "/a.jar"), // want insecure-code-source
            new URL(new URL(BASE), name), // want insecure-code-source
            new URL("http://localhost.example.com/a.jar"), // want insecure-code-source
            new URL("http://localhost:8080/a.jar"),
            new URL("http://[::1]/a.jar"),
            new URL("http://127.1.2.3/a.jar"),
            new URL("http://" + host + "/a.jar"),
        });
    }

    Object onlyRead() throws IOException {
        return new URL(BASE).getContent();
    }
}
