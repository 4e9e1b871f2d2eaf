// The one-argument form only forwards to the other overload, which is no recursion.
// silent recursive-load
package io.tessera.modules;

import java.net.URL;
import java.net.URLClassLoader;

public class ToolClassLoader extends URLClassLoader {
    public ToolClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }
}
