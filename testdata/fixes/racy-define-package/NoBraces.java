import java.net.URL;
import java.net.URLClassLoader;

// The test is wrapped with the call.
class NoBraces extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    NoBraces(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (getDefinedPackage("app") == null)
            definePackage("app", null, null, null, null, null, null, null);
        return super.findClass(name);
    }
}
