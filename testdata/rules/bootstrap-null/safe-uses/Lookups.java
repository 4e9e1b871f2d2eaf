// An application class, a platform class, a null check, and an argument that may be null.
package com.example.util;

import java.net.URL;

public class Lookups {
    public URL application(String name) {
        return Lookups.class.getClassLoader().getResource(name);
    }

    public URL platform(String name) {
        return java.sql.Driver.class.getClassLoader().getResource(name);
    }

    public URL core(String name) {
        ClassLoader loader = Object.class.getClassLoader();
        return loader != null ? loader.getResource(name) : ClassLoader.getSystemResource(name);
    }

    public Class<?> coreClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, String.class.getClassLoader());
    }
}
