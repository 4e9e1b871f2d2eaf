// java.net is not open, so setAccessible on addURL throws on Java 16+.
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class ClassPathExtender {
    public static void append(URLClassLoader loader, URL jar) throws ReflectiveOperationException {
        Method addUrl = URLClassLoader.class.getDeclaredMethod("addURL", URL.class);
        addUrl.setAccessible(true); // want reflective-loader-access:error
        addUrl.invoke(loader, jar);
    }
}
