// registerAsParallelCapable from a loader, and a member declared by the project's own loader.
package com.example.plugins;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class ExtensionLoader extends URLClassLoader {
    static {
        try {
            Method register = ClassLoader.class.getDeclaredMethod("registerAsParallelCapable");
            register.setAccessible(true);
            register.invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    public ExtensionLoader(URL[] urls) {
        super(urls);
    }

    @Override
    protected void addURL(URL url) {
        super.addURL(url);
    }

    public static void extend(ClassLoader loader, URL jar) throws ReflectiveOperationException {
        Method addUrl = ExtensionLoader.class.getDeclaredMethod("addURL", URL.class);
        addUrl.setAccessible(true);
        addUrl.invoke(loader, jar);
    }
}
