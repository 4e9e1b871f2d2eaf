// The superclass takes the lock and calls the hook that checks and defines.
package net.harbor.boot;

import java.net.URL;

public class GadgetLoader extends LockingLoader {
    static {
        registerAsParallelCapable();
    }

    public GadgetLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadOwn(String name) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        return type != null ? type : findClass(name);
    }
}
