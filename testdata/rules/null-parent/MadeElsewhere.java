// The null is passed to a loader of the program, by another class.
import java.net.URL;
import java.net.URLClassLoader;

public class MadeElsewhere {
    static ClassLoader open(URL[] urls) {
        return new PluginLoader(urls, null); // want null-parent
    }
}

class PluginLoader extends URLClassLoader {
    PluginLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
