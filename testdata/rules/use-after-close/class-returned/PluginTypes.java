// The class outlives its loader, so its dependencies can no longer be linked.
package com.example.plugins;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class PluginTypes {
    public Class<?> load(URL[] urls, String className) throws IOException, ClassNotFoundException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            return loader.loadClass(className); // want use-after-close:warning
        }
    }
}
