// The URL reaches the loader through a list, a file, a subclass or addURL.
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

public class Routes {
    ClassLoader listed(File[] jars) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (File jar : jars) {
            urls.add(jar.toURL()); // want bad-classpath-url "toURL"
        }
        urls.add(new File("lib", "*.jar").toURI().toURL()); // want bad-classpath-url "wildcard"
        urls.add(Paths.get("lib/*").toUri().toURL()); // want bad-classpath-url "wildcard"
        urls.add(URI.create("file:///opt/app/classes").toURL()); // want bad-classpath-url "no slash"
        urls.add(new File("build/classes").toURI().toURL());
        urls.add(new URL("file:" + jars[0]));
        return URLClassLoader.newInstance(urls.toArray(new URL[0]));
    }

    Object notForALoader(File file) throws IOException {
        return file.toURL().getContent();
    }

    static class GrowingLoader extends URLClassLoader {
        GrowingLoader(URL[] urls) {
            super(urls);
        }

        void add(File file) throws IOException {
            addURL(file.toURL()); // want bad-classpath-url
        }
    }
}

class Elsewhere {
    ClassLoader subclass() throws IOException {
        return new Routes.GrowingLoader(new URL[] {new URL("file:plugins/*")}); // want bad-classpath-url
    }
}
