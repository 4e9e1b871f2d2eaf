// The inherited loadClass passes findClass's null on to its caller.
package net.harbor.boot;

import java.util.Map;

public class ExpressionClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public ExpressionClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return null; // want null-class:warning
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
