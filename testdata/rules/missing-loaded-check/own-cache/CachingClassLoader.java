// An own cache is a loaded check; the loader is unregistered, so its monitor covers the HashMap.
// silent unlocked-define, unsafe-shared-state
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

public class CachingClassLoader extends URLClassLoader {
    private final Map<String, Class<?>> defined = new HashMap<>();

    public CachingClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("com.acme.plugin.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = defined.get(name);
        if (type == null) {
            type = findClass(name);
            defined.put(name, type);
        }
        return type;
    }
}
