// One package is taken from the loader's own jars first; resources keep the parent-first order.
package com.example.drivers;

import java.net.URL;
import java.net.URLClassLoader;

public class DriverLoader extends URLClassLoader {
    public DriverLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.example.vendor.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want resource-order:note
    }
}
