// A name that is not in the map leaves as IllegalStateException.
package net.harbor.boot;

import java.util.Map;

public class CompiledUnitLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public CompiledUnitLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new IllegalStateException("Not compiled: " + name); // want unchecked-miss:warning
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
