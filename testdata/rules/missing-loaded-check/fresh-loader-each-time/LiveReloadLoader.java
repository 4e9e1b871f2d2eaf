// Each definition goes into a new loader, so nothing is defined twice in one.
// silent unlocked-define
package dev.quill.scripting;

import java.util.Map;

public class LiveReloadLoader extends ClassLoader {
    private final Map<String, byte[]> classes;

    public LiveReloadLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        return new Generation(this).define(name, bytes);
    }

    private static final class Generation extends ClassLoader {
        Generation(ClassLoader parent) {
            super(parent);
        }

        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
