// getDeclaredMethod finds the protected method, and Method.invoke registers the calling class.
// silent not-parallel-capable
package dev.quill.scripting;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.logging.Logger;

public class PortableClassLoader extends URLClassLoader {
    static {
        try {
            Method register = ClassLoader.class.getDeclaredMethod("registerAsParallelCapable");
            register.invoke(null);
        } catch (ReflectiveOperationException e) {
            Logger.getLogger("portable").fine("Running on Java 6");
        }
    }

    public PortableClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
