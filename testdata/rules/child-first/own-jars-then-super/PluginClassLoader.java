// Every name is tried in the loader's own jars first. Check and lock are right, and URLClassLoader has a working
// findClass.
// silent broken-delegation, selective-child-first, missing-loaded-check, unlocked-define, missing-findclass
package com.northwind.engine;

import java.net.URL;
import java.net.URLClassLoader;

public class PluginClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public PluginClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = findLoadedClass(name);
            if (type == null) {
                try {
                    type = findClass(name); // want child-first:warning
                } catch (ClassNotFoundException e) {
                    type = super.loadClass(name, false);
                }
            }
            if (resolve) {
                resolveClass(type);
            }
            return type;
        }
    }
}
