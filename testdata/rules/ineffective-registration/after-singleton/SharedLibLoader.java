// The singleton is built before the static block runs and keeps locking on itself.
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public class SharedLibLoader extends URLClassLoader {
    private static final SharedLibLoader INSTANCE = new SharedLibLoader();

    static {
        registerAsParallelCapable(); // want ineffective-registration:error
    }

    private SharedLibLoader() {
        super(new URL[0]);
    }

    public static SharedLibLoader instance() {
        return INSTANCE;
    }
}
