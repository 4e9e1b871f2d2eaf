// getMethod sees public methods only, so the lookup always fails and is swallowed.
// silent not-parallel-capable
package com.acme.host;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.logging.Logger;

public class CompatClassLoader extends URLClassLoader {
    static {
        try {
            Method register = ClassLoader.class.getMethod("registerAsParallelCapable"); // want ineffective-registration:error
            register.invoke(null);
        } catch (ReflectiveOperationException e) {
            Logger.getLogger("compat").fine("Running on Java 6");
        }
    }

    public CompatClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
