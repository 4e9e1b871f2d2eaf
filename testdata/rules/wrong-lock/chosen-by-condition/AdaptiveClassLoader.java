// The loader's monitor is used only when registration failed.
// silent unlocked-define
package dev.quill.scripting;

import java.net.URL;
import java.net.URLClassLoader;

public class AdaptiveClassLoader extends URLClassLoader {
    private static final boolean PARALLEL = registerAsParallelCapable();

    public AdaptiveClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (PARALLEL ? getClassLoadingLock(name) : this) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            return name.startsWith("com.acme.plugin.") ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
