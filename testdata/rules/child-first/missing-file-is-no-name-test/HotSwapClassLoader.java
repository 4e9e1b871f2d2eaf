// Testing whether the class file exists is failing to read bytes, not a name test.
// silent broken-delegation
package dev.quill.scripting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class HotSwapClassLoader extends ClassLoader {
    private final Path root;

    public HotSwapClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        Path file = root.resolve(name.replace('.', '/') + ".class");
        if (!Files.exists(file)) {
            return super.loadClass(name, resolve);
        }
        try {
            byte[] bytes = Files.readAllBytes(file);
            return defineClass(name, bytes, 0, bytes.length); // want child-first:warning
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
