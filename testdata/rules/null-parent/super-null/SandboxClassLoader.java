// With a null parent, java.sql and other platform classes are hidden on Java 9+.
package com.northwind.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class SandboxClassLoader extends ClassLoader {
    private final Path root;

    public SandboxClassLoader(Path root) {
        super(null); // want null-parent:warning
        this.root = root;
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
