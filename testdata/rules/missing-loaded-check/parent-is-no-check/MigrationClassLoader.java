// getParent().loadClass does not look at this loader's own classes, and the lock does not help.
package net.harbor.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class MigrationClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Path root;

    public MigrationClassLoader(Path root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            try {
                return getParent().loadClass(name);
            } catch (ClassNotFoundException e) {
                return findClass(name); // want missing-loaded-check:error
            }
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
