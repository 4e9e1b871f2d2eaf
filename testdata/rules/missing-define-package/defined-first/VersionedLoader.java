// The package is defined, with its version, before the class.
package com.example.modules;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class VersionedLoader extends ClassLoader {
    private final Map<String, byte[]> classes;
    private final String version;
    private final Set<String> packages = new HashSet<>();

    public VersionedLoader(Map<String, byte[]> classes, String version) {
        this.classes = classes;
        this.version = version;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = classes.get(name);
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        int dot = name.lastIndexOf('.');
        if (dot > 0 && packages.add(name.substring(0, dot))) {
            definePackage(name.substring(0, dot), null, null, null, null, version, null, null);
        }
        return defineClass(name, code, 0, code.length);
    }
}
