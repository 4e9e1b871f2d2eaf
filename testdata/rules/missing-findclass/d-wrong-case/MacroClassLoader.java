// findclass with a small c overrides nothing.
package org.larkspur.ext;

import java.util.Map;

public class MacroClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public MacroClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    protected Class<?> findclass(String name) throws ClassNotFoundException { // want missing-findclass:warning
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
