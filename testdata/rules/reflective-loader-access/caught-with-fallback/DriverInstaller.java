// The failure is caught and a child loader is used instead, so this is only a note.
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class DriverInstaller {
    public static ClassLoader withDriver(URLClassLoader loader, URL driverJar) {
        try {
            Method addUrl = URLClassLoader.class.getDeclaredMethod("addURL", URL.class);
            addUrl.setAccessible(true); // want reflective-loader-access:note
            addUrl.invoke(loader, driverJar);
            return loader;
        } catch (ReflectiveOperationException | RuntimeException e) {
            return new URLClassLoader(new URL[] {driverJar}, loader);
        }
    }
}
