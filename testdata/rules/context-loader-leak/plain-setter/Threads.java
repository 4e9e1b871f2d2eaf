// Wrappers that only set the loader leave the restore to their callers.
package com.example.util;

import java.security.AccessController;
import java.security.PrivilegedAction;

public final class Threads {
    private Threads() {
    }

    public static void setLoader(ClassLoader loader) {
        Thread.currentThread().setContextClassLoader(loader);
    }

    public static void setLoaderPrivileged(ClassLoader loader) {
        AccessController.doPrivileged((PrivilegedAction<Void>) () -> {
            Thread.currentThread().setContextClassLoader(loader);
            return null;
        });
    }
}
