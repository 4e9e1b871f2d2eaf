// A plain unregistered loader with a findClass: correct, one class at a time.
package org.larkspur.ext;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class ScriptClassLoader extends ClassLoader { // want not-parallel-capable:note
    private final Path root;

    public ScriptClassLoader(Path root, ClassLoader parent) {
        super(parent);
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
