// A regular expression chooses the names that are looked up locally first.
// silent child-first
package net.harbor.boot;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.regex.Pattern;

public class ReloadingClassLoader extends URLClassLoader {
    private static final Pattern RELOADABLE = Pattern.compile("com\\.acme\\.(plugin|jobs)\\..*");

    public ReloadingClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (RELOADABLE.matcher(name).matches()) {
            return findClass(name); // want selective-child-first:note
        }
        return super.loadClass(name, resolve);
    }
}
