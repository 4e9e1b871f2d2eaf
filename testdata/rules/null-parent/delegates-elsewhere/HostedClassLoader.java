// The parent is null, but the loader asks its host itself.
package io.tessera.modules;

import java.net.URL;
import java.net.URLClassLoader;

public class HostedClassLoader extends URLClassLoader {
    private final ClassLoader host;

    public HostedClassLoader(URL[] urls, ClassLoader host) {
        super(urls, null);
        this.host = host;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return host.loadClass(name);
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
