// With no trailing slash the directory is opened as a jar.
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class BuildOutput {
    public static ClassLoader open(ClassLoader parent) throws MalformedURLException {
        URL classes = new URL("file:build/classes"); // want bad-classpath-url:warning
        return new URLClassLoader(new URL[] {classes}, parent);
    }
}
