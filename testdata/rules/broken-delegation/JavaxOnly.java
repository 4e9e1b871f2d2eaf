// javax. is not a prefix of java.lang.Object, in a helper's pattern either.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.regex.Pattern;

public class JavaxOnly extends URLClassLoader {
    private static final Pattern SHARED = Pattern.compile("(javax|jakarta)\\..*");

    public JavaxOnly(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (isShared(name)) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want broken-delegation
    }

    private static boolean isShared(String name) {
        return SHARED.matcher(name).matches() || name.indexOf("$$Proxy") >= 0;
    }
}
