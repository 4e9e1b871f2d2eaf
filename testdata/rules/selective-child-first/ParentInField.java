// A constructor's loader that is kept in a field is the parent.
// silent child-first, null-parent
import java.net.URL;
import java.net.URLClassLoader;

public class ParentInField extends URLClassLoader { // want order=parent-first
    private ClassLoader host;

    public ParentInField(URL[] urls, ClassLoader host) {
        super(urls, null);
        setHost(host);
    }

    private void setHost(ClassLoader host) {
        this.host = host != null ? host : getSystemClassLoader();
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : host.loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }
}
