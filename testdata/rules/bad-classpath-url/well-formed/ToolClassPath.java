// toURI().toURL(), archive names, and a directory with its slash.
// clean
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class ToolClassPath {
    public ClassLoader of(File entry) throws MalformedURLException {
        return new URLClassLoader(new URL[] {entry.toURI().toURL()});
    }

    public ClassLoader archives() throws MalformedURLException {
        return new URLClassLoader(new URL[] {new URL("file:lib/plugin.jar"), new URL("file:lib/legacy.zip")});
    }

    public ClassLoader classes() throws MalformedURLException {
        return new URLClassLoader(new URL[] {new URL("file:build/classes/")});
    }
}
