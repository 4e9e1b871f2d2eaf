// It asks for per-name locks but is not registered, so every name gets the loader itself.
// silent wrong-lock, unlocked-define
package io.tessera.modules;

import java.net.URL;
import java.net.URLClassLoader;

public class ServiceClassLoader extends URLClassLoader { // want not-parallel-capable:warning
    public ServiceClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return name.startsWith("com.acme.plugin.") ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
