// The loader is registered, so not even the JVM's own calls are serialized.
// silent missing-loaded-check
package net.harbor.boot;

import java.net.URL;
import java.net.URLClassLoader;

public class PipelineClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public PipelineClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name); // want unlocked-define:error
        }
    }
}
