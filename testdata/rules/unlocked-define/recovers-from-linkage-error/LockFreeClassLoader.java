// The loser of the race catches LinkageError and returns the winner's class.
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public class LockFreeClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    public LockFreeClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.acme.plugin.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return findClass(name);
        } catch (LinkageError e) {
            Class<?> winner = findLoadedClass(name);
            if (winner == null) {
                throw e;
            }
            return winner;
        }
    }
}
