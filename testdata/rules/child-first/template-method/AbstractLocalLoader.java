// The base class fixes the order, own lookup first; the subclass only supplies the lookup.
// silent broken-delegation, missing-findclass
package org.larkspur.ext;

import java.net.URL;
import java.net.URLClassLoader;

public abstract class AbstractLocalLoader extends URLClassLoader {
    public AbstractLocalLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    protected abstract Class<?> loadLocal(String name) throws ClassNotFoundException;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return loadLocal(name); // want child-first:warning
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
