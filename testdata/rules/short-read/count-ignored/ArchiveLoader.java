// One read into a buffer of the entry's size; a deflated entry may deliver only its first part.
package com.example.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

public class ArchiveLoader extends ClassLoader {
    private final ZipFile archive;

    public ArchiveLoader(ZipFile archive, ClassLoader parent) {
        super(parent);
        this.archive = archive;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ZipEntry entry = archive.getEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = archive.getInputStream(entry)) {
            byte[] code = new byte[(int) entry.getSize()];
            in.read(code); // want short-read:warning
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
