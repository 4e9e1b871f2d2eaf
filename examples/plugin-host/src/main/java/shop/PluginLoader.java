package shop;

import java.net.URL;
import java.net.URLClassLoader;

/** Loads one plugin from its jars. */
public class PluginLoader extends URLClassLoader {
    public PluginLoader(URL[] jars, ClassLoader host) {
        super(jars, host);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : findClass(name);
            } catch (ClassNotFoundException notInPlugin) {
                return super.loadClass(name, resolve);
            }
        }
    }

    @Override
    public URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }
}
