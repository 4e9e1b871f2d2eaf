// Null is the parent only on Java 8; later versions get the platform loader.
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public final class ToolLaunchers {
    public static ClassLoader isolate(URL[] jars) throws ReflectiveOperationException {
        if (System.getProperty("java.specification.version").startsWith("1.")) {
            return new URLClassLoader(jars, null);
        }
        Object platform = ClassLoader.class.getMethod("getPlatformClassLoader").invoke(null);
        return new URLClassLoader(jars, (ClassLoader) platform);
    }
}
