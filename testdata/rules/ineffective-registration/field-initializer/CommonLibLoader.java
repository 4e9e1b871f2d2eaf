// A static field initializer is static initialization, and it comes before the singleton.
// silent not-parallel-capable
package com.northwind.engine;

import java.net.URL;
import java.net.URLClassLoader;

public class CommonLibLoader extends URLClassLoader {
    public static final boolean PARALLEL = registerAsParallelCapable();
    private static final CommonLibLoader INSTANCE = new CommonLibLoader();

    private CommonLibLoader() {
        super(new URL[0]);
    }

    public static CommonLibLoader instance() {
        return INSTANCE;
    }
}
