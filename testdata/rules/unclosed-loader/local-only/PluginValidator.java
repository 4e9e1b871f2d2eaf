// Only a boolean leaves the method; the jar stays open until the loader is collected.
package com.example.plugins;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class PluginValidator {
    public boolean isRunnable(File jar, String className) throws IOException, ClassNotFoundException {
        URLClassLoader loader = new URLClassLoader(new URL[] {jar.toURI().toURL()}); // want unclosed-loader:warning
        Class<?> type = loader.loadClass(className);
        return !type.isInterface();
    }
}
