// It is another class that is missing.
import java.net.URL;
import java.net.URLClassLoader;

public class OtherClassMissing extends URLClassLoader {
    public OtherClassMissing(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            Class.forName("app.Instrumenter");
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        return super.findClass(name);
    }
}
