// findClass returns null, and loadClass turns that into ClassNotFoundException.
package com.acme.host;

import java.util.Map;

public class FormulaClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public FormulaClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = super.loadClass(name, false);
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        if (resolve) {
            resolveClass(type);
        }
        return type;
    }

    @Override
    protected Class<?> findClass(String name) {
        byte[] bytes = classes.get(name);
        return bytes == null ? null : defineClass(name, bytes, 0, bytes.length);
    }
}
