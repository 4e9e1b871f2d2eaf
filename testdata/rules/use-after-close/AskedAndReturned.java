import java.net.URL;
import java.net.URLClassLoader;

class AskedAndReturned {
    Class<?> load(URL[] jars, String name) throws Exception {
        URLClassLoader loader = new URLClassLoader(jars);
        loader.close();
        Class<?> plugin = loader.loadClass(name); // want use-after-close "after closing"
        return plugin;
    }
}
