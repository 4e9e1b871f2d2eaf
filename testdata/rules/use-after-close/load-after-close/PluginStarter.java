// A closed loader finds no more classes.
import java.net.URL;
import java.net.URLClassLoader;

public class PluginStarter {
    public void start(URL[] urls, String className) throws Exception {
        URLClassLoader loader = new URLClassLoader(urls);
        boolean described = loader.findResource("plugin.properties") != null;
        loader.close();
        if (described) {
            ((Runnable) loader.loadClass(className).getConstructor().newInstance()).run(); // want use-after-close:warning
        }
    }
}
