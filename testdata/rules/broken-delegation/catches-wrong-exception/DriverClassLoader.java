// The miss is a ClassNotFoundException but the fallback is in a NoClassDefFoundError handler.
// silent child-first
package org.example.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class DriverClassLoader extends ClassLoader {
    private final Path root;

    public DriverClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            return findClass(name); // want broken-delegation:error
        } catch (NoClassDefFoundError e) {
            return super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
