// The definition runs inside compute; a superclass in the same bin is a recursive update.
package com.acme.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

public class SchemaClassLoader extends ClassLoader {
    private final ConcurrentMap<String, Class<?>> defined = new ConcurrentHashMap<>();

    static {
        registerAsParallelCapable();
    }

    private final Path root;

    public SchemaClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = read(name);
        return defined.compute(name, (key, old) -> old != null ? old : defineClass(key, bytes, 0, bytes.length)); // want define-in-compute:error
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try {
            return Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
