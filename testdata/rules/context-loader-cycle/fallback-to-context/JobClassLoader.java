// When this loader is the context loader, a miss recurses without end.
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public class JobClassLoader extends URLClassLoader {
    public JobClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException e) {
            return Thread.currentThread().getContextClassLoader().loadClass(name); // want context-loader-cycle:warning
        }
    }
}
