// The program ends before the cast if the loader is of another class.
import java.net.URL;
import java.net.URLClassLoader;

public class ExitsFirst {
    static URL[] classPath() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        if (!(loader instanceof URLClassLoader)) {
            System.exit(2);
        }
        return ((URLClassLoader) loader).getURLs();
    }
}
