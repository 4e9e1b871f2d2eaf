// A filter tests names but has no own lookup and needs no findClass; it passes resolve on.
// silent child-first, missing-findclass, ignored-resolve
package org.larkspur.ext;

public class ApiOnlyClassLoader extends ClassLoader {
    public ApiOnlyClassLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("java.") || name.startsWith("com.acme.api.")) {
            return super.loadClass(name, resolve);
        }
        throw new ClassNotFoundException(name + " is not exported");
    }
}
