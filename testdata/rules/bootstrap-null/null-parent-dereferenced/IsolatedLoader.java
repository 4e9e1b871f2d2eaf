// The loader is always built with a null parent, so getParent() is null.
import java.net.URL;
import java.net.URLClassLoader;

public class IsolatedLoader extends URLClassLoader {
    public IsolatedLoader(URL[] urls) {
        super(urls, null);
    }

    @Override
    public URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : getParent().getResource(name); // want bootstrap-null:error
    }
}
