// Closed by try-with-resources, closed in a finally, or made in main.
// clean
package com.example.tools;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class JarCheck {
    public static boolean hasDescriptor(URL[] urls) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            return loader.findResource("plugin.properties") != null;
        }
    }

    public static boolean isInterface(URL[] urls, String name) throws IOException, ClassNotFoundException {
        URLClassLoader loader = new URLClassLoader(urls);
        try {
            return loader.loadClass(name).isInterface();
        } finally {
            loader.close();
        }
    }

    public static void main(String[] args) throws Exception {
        URLClassLoader loader = new URLClassLoader(new URL[] {new File(args[0]).toURI().toURL()});
        System.out.println(loader.loadClass(args[1]).isInterface());
    }
}
