// A predicate supplied by the caller is a name test.
// silent child-first
package org.larkspur.ext;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Predicate;

public class IsolatingClassLoader extends URLClassLoader {
    private final Predicate<String> isolated;

    public IsolatingClassLoader(URL[] urls, Predicate<String> isolated, ClassLoader parent) {
        super(urls, parent);
        this.isolated = isolated;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (isolated.test(name)) {
            try {
                return findClass(name); // want selective-child-first:note
            } catch (ClassNotFoundException e) {
                return getParent().loadClass(name);
            }
        }
        return super.loadClass(name, resolve);
    }
}
