// The caller of the helper handles the IllegalArgumentException of a lost race.
package dev.quill.scripting;

import java.util.Map;
import java.util.Objects;

public class ManifestClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> classes;

    public ManifestClassLoader(Map<String, byte[]> classes, ClassLoader parent) {
        super(parent);
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        String pkg = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        try {
            ensurePackage(pkg);
        } catch (IllegalArgumentException e) {
            Objects.requireNonNull(getPackage(pkg));
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private void ensurePackage(String pkg) {
        if (getPackage(pkg) == null) {
            definePackage(pkg, null, null, null, "acme", "1.0", null, null);
        }
    }
}
