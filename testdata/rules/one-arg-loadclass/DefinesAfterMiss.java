// A child gets the URLs, but never the generated classes.
import java.net.URL;
import java.net.URLClassLoader;

public class DefinesAfterMiss extends URLClassLoader {
    private byte[] generated;

    public DefinesAfterMiss(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass "defines classes"
        try {
            return super.loadClass(name);
        } catch (ClassNotFoundException e) {
            return defineClass(name, generated, 0, generated.length);
        }
    }
}
