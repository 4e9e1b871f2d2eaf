// The handler only rethrows; no other way is tried.
package com.example.proxy;

import java.lang.reflect.Method;

public class ProxyInjector {
    public static Class<?> inject(ClassLoader target, String name, byte[] code) {
        try {
            Method define = ClassLoader.class.getDeclaredMethod(
                    "defineClass", String.class, byte[].class, int.class, int.class);
            define.setAccessible(true); // want reflective-loader-access:error
            return (Class<?>) define.invoke(target, name, code, 0, code.length);
        } catch (Exception e) {
            throw new IllegalStateException("cannot inject " + name, e);
        }
    }
}
