// Only the API package goes to the parent, so java.lang.Object is looked for in the jars and never found.
// silent selective-child-first
package com.acme.host;

import java.net.URL;
import java.net.URLClassLoader;

public class ExtensionLoader extends URLClassLoader {
    private static final String API = "com.acme.api.";

    public ExtensionLoader(URL[] jars, ClassLoader host) {
        super(jars, host);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith(API)) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want broken-delegation:error
    }
}
