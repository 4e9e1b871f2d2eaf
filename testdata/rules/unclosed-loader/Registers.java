// Loaded code that is told to register itself goes on needing its loader.
import java.net.URL;
import java.net.URLClassLoader;

public class Registers {
    void attach(URL[] jars) throws Exception {
        new URLClassLoader(jars).loadClass("shop.Routes").getMethod("registerAll").invoke(null);
    }

    void check(URL[] jars) throws Exception {
        new URLClassLoader(jars).loadClass("shop.Routes").getMethod("validate").invoke(null); // want unclosed-loader
    }
}
