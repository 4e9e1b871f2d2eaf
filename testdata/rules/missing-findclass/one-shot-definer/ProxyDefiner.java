// A definer that is handed the bytes of one class needs neither findClass nor registration.
// silent not-parallel-capable
package net.harbor.boot;

public class ProxyDefiner extends ClassLoader {
    public ProxyDefiner(ClassLoader parent) {
        super(parent);
    }

    public Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}
