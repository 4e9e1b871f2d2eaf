// Only a String or a primitive leaves the try-with-resources; the instance is used inside it.
// clean
package com.example.tools;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class PluginInfo {
    private String label;

    public void describe(URL[] urls, String className) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            label = loader.loadClass(className).getConstructor().newInstance().toString();
        }
    }

    public String version(URL[] urls, String className) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            return (String) loader.loadClass(className).getMethod("version").invoke(null);
        }
    }

    public int methodCount(URL[] urls, String className) throws IOException, ClassNotFoundException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            return loader.loadClass(className).getDeclaredMethods().length;
        }
    }
}
