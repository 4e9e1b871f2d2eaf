// On Java 9+ this overrides ClassLoader.getName(), which the constructor calls while `archive` is still null.
package com.example.plugins;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

public class PluginLoader extends URLClassLoader {
    private final File archive;

    public PluginLoader(File archive, ClassLoader parent) throws IOException {
        super(new URL[] {archive.toURI().toURL()}, parent);
        this.archive = archive;
    }

    public String getName() {
        return archive.getName(); // want uninitialized-name:error
    }
}
