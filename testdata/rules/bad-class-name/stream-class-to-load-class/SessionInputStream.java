// A serialized array has a descriptor for a name, which loadClass cannot resolve.
package com.example.session;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;

public class SessionInputStream extends ObjectInputStream {
    private final ClassLoader loader;

    public SessionInputStream(InputStream in, ClassLoader loader) throws IOException {
        super(in);
        this.loader = loader;
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass descriptor) throws ClassNotFoundException {
        return loader.loadClass(descriptor.getName()); // want bad-class-name:warning
    }
}
