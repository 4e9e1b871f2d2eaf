// The JDK is told of no parent, so only this overload reaches the one in the field.
import java.net.URL;
import java.net.URLClassLoader;

public class ParentInField extends URLClassLoader {
    private final ClassLoader host;

    public ParentInField(URL[] urls, ClassLoader host) {
        super(urls, null);
        this.host = host;
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass "asks other loaders"
        try {
            return super.loadClass(name);
        } catch (ClassNotFoundException e) {
            return host.loadClass(name);
        }
    }
}
