// The call returns false because the direct superclass is not registered.
import java.net.URL;
import java.net.URLClassLoader;

public class BaseAppLoader extends URLClassLoader {
    public BaseAppLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
