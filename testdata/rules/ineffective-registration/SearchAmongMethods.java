// The method is picked out of getDeclaredMethods.
// silent not-parallel-capable
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class SearchAmongMethods extends URLClassLoader { // want parallel=yes
    static {
        for (Method method : ClassLoader.class.getDeclaredMethods()) {
            if (method.getName().equals("registerAsParallelCapable")) {
                try {
                    method.invoke(null);
                } catch (ReflectiveOperationException e) {
                    throw new AssertionError(e);
                }
            }
        }
    }
    public SearchAmongMethods(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

}
