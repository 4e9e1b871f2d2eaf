// An instanceof guard, a ClassCastException handler, and a loader of unknown origin.
// clean
package com.example.scan;

import java.net.URL;
import java.net.URLClassLoader;

public class LoaderUrls {
    public static URL[] ofSystem() {
        ClassLoader system = ClassLoader.getSystemClassLoader();
        if (system instanceof URLClassLoader) {
            return ((URLClassLoader) system).getURLs();
        }
        return new URL[0];
    }

    public static URL[] ofOwnLoader() {
        try {
            return ((URLClassLoader) LoaderUrls.class.getClassLoader()).getURLs();
        } catch (ClassCastException e) {
            return new URL[0];
        }
    }

    public static URL[] of(ClassLoader pluginLoader) {
        return ((URLClassLoader) pluginLoader).getURLs();
    }
}
