// A second request defines the class again; there is no lock either, but this finding replaces unlocked-define.
// silent unlocked-define
import java.net.URL;
import java.net.URLClassLoader;

public class TestIsolationLoader extends URLClassLoader {
    public TestIsolationLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("com.acme.plugin.")) {
            return findClass(name); // want missing-loaded-check:error
        }
        return super.loadClass(name, resolve);
    }
}
