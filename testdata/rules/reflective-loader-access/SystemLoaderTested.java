// The system loader is a URLClassLoader only up to Java 8. Any other loader may be one on any release.
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class SystemLoaderTested {
    static void extendSystem(URL jar) throws Exception {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        if (loader instanceof URLClassLoader) {
            Method add = URLClassLoader.class.getDeclaredMethod("addURL", URL.class);
            add.setAccessible(true);
            add.invoke(loader, jar);
        }
    }

    static void extend(ClassLoader loader, URL jar) throws Exception {
        if (loader instanceof URLClassLoader) {
            Method add = URLClassLoader.class.getDeclaredMethod("addURL", URL.class);
            add.setAccessible(true); // want reflective-loader-access
            add.invoke(loader, jar);
        }
    }
}
