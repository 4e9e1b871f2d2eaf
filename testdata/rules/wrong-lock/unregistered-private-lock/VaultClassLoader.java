// Explicit calls take the private lock and then the monitor; the JVM takes them the other way round.
// silent unlocked-define
package com.acme.host;

import java.net.URL;
import java.net.URLClassLoader;

public class VaultClassLoader extends URLClassLoader {
    private final Object lock = new Object();

    public VaultClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (lock) { // want wrong-lock:warning
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            try {
                return getParent().loadClass(name);
            } catch (ClassNotFoundException e) {
                return findClass(name);
            }
        }
    }
}
