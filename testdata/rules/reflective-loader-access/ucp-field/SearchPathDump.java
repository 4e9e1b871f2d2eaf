// A private field of URLClassLoader.
package com.example.diagnostics;

import java.lang.reflect.Field;
import java.net.URLClassLoader;

public class SearchPathDump {
    public String describe(URLClassLoader loader) throws ReflectiveOperationException {
        Field ucp = URLClassLoader.class.getDeclaredField("ucp");
        ucp.setAccessible(true); // want reflective-loader-access:error
        return String.valueOf(ucp.get(loader));
    }
}
