// A registered loader holds its own monitor while it asks another loader.
package com.acme.host;

public class GatewayClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ClassLoader backend;

    public GatewayClassLoader(ClassLoader backend, ClassLoader parent) {
        super(parent);
        this.backend = backend;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException { // want wrong-lock:warning
        try {
            return backend.loadClass(name);
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
