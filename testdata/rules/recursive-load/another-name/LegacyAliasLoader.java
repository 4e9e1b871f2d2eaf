// findClass loads a relocated name, not the one it was given.
package dev.quill.scripting;

import java.net.URL;
import java.net.URLClassLoader;

public class LegacyAliasLoader extends URLClassLoader {
    public LegacyAliasLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("org.legacy.")) {
            return loadClass("com.acme." + name.substring("org.legacy.".length()));
        }
        return super.findClass(name);
    }
}
