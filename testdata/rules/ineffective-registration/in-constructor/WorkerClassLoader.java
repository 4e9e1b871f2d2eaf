// The first instance is built before the call; this finding replaces not-parallel-capable.
// silent not-parallel-capable
package io.tessera.modules;

import java.net.URL;
import java.net.URLClassLoader;

public class WorkerClassLoader extends URLClassLoader {
    public WorkerClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
        registerAsParallelCapable(); // want ineffective-registration:error
    }

    public void addJar(URL jar) {
        addURL(jar);
    }
}
