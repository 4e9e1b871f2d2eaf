// Abstract loaders leave findClass to subclasses, whether they call it or define by name.
package com.acme.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public abstract class AbstractFileLoader extends ClassLoader {
    protected Class<?> defineFrom(Path root, String name) throws IOException {
        byte[] bytes = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
        return defineClass(name, bytes, 0, bytes.length);
    }
}
