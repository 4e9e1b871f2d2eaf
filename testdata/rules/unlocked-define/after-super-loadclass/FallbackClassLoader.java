// super.loadClass is the loaded check, but it lets go of its lock before the definition.
// silent missing-loaded-check
package com.northwind.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class FallbackClassLoader extends ClassLoader {
    private final Path root;

    public FallbackClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return super.loadClass(name, resolve);
        } catch (ClassNotFoundException e) {
            byte[] bytes = read(name);
            return defineClass(name, bytes, 0, bytes.length); // want unlocked-define:warning
        }
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try {
            return Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
