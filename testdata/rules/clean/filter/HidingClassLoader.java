// Hides one package, for classes and resources, and otherwise keeps the JDK's order.
package net.harbor.boot;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;

public class HidingClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    public HidingClassLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("com.acme.internal.")) {
            throw new ClassNotFoundException(name);
        }
        return super.loadClass(name, resolve);
    }

    @Override
    public URL getResource(String name) {
        return name.startsWith("com/acme/internal/") ? null : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        if (name.startsWith("com/acme/internal/")) {
            return Collections.emptyEnumeration();
        }
        return super.getResources(name);
    }
}
