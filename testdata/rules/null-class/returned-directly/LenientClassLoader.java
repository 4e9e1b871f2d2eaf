// loadClass answers a miss with null.
package org.larkspur.ext;

import java.net.URL;
import java.net.URLClassLoader;

public class LenientClassLoader extends URLClassLoader {
    public LenientClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            return null; // want null-class:warning
        }
    }
}
