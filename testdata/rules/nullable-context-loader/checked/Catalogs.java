// A fallback for null, and an argument that may be null.
package com.example.i18n;

import java.net.URL;

public class Catalogs {
    public static URL locate(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        if (loader == null) {
            loader = Catalogs.class.getClassLoader();
        }
        return loader.getResource(name);
    }

    public static Class<?> formatter(String name) throws ClassNotFoundException {
        return Class.forName(name, true, Thread.currentThread().getContextClassLoader());
    }
}
