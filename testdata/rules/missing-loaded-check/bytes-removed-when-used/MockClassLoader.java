// The bytes leave the map on first use, so a second request goes to super.loadClass, which finds the class.
package com.northwind.engine;

import java.util.Map;

public class MockClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public MockClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.remove(name);
        if (bytes != null) {
            return defineClass(name, bytes, 0, bytes.length);
        }
        return super.loadClass(name, resolve);
    }
}
