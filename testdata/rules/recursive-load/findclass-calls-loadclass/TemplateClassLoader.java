// On a miss findClass calls loadClass, which calls findClass.
package org.larkspur.ext;

import java.util.Map;

public class TemplateClassLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public TemplateClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return loadClass(name); // want recursive-load:error
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
