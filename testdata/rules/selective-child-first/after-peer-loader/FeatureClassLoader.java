// A peer is asked first, then the own jars, and the parent last.
// silent child-first
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public class FeatureClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ClassLoader sharedLibraries;

    public FeatureClassLoader(URL[] urls, ClassLoader sharedLibraries, ClassLoader parent) {
        super(urls, parent);
        this.sharedLibraries = sharedLibraries;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            try {
                return sharedLibraries.loadClass(name);
            } catch (ClassNotFoundException notShared) {
                try {
                    return findClass(name); // want selective-child-first:note
                } catch (ClassNotFoundException notLocal) {
                    return super.loadClass(name, resolve);
                }
            }
        }
    }
}
