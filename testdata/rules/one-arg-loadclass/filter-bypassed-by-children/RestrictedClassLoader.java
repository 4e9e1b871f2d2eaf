// Child loaders call loadClass(String, boolean), which skips this filter.
package io.tessera.modules;

public class RestrictedClassLoader extends ClassLoader {
    public RestrictedClassLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass:warning
        if (name.startsWith("com.acme.plugin.")) {
            throw new ClassNotFoundException(name + " is not visible to scripts");
        }
        return super.loadClass(name);
    }
}
