// The miss from URLClassLoader leaves as a RuntimeException.
package com.northwind.engine;

import java.net.URL;
import java.net.URLClassLoader;

public class ConnectorClassLoader extends URLClassLoader {
    public ConnectorClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            throw new RuntimeException("Cannot load connector class " + name, e); // want unchecked-miss:warning
        }
    }
}
