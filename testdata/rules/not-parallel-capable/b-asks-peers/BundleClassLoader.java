// Unregistered loaders that ask each other can deadlock.
package io.tessera.modules;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class BundleClassLoader extends URLClassLoader { // want not-parallel-capable:warning
    private final Map<String, ClassLoader> imports = new ConcurrentHashMap<>();

    public BundleClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    public void wire(String packageName, ClassLoader exporter) {
        imports.put(packageName, exporter);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassLoader exporter = imports.get(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
        return exporter != null ? exporter.loadClass(name) : super.findClass(name);
    }
}
