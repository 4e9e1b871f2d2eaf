// The jar is opened with no runtime version, so a multi-release jar yields its base classes.
package com.example.modules;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

public class ModuleJarLoader extends ClassLoader {
    private final File location;

    public ModuleJarLoader(File location) {
        this.location = location;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (JarFile jar = new JarFile(location)) { // want unversioned-jar:note
            JarEntry entry = jar.getJarEntry(name.replace('.', '/') + ".class");
            if (entry == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] code = new byte[(int) entry.getSize()];
            new DataInputStream(jar.getInputStream(entry)).readFully(code);
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
