// Only java.* is delegated, which is enough to link; the own lookup follows a name test.
// silent child-first
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public class SealedAppLoader extends URLClassLoader {
    public SealedAppLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("java.")) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        return findClass(name); // want selective-child-first:note
    }
}
