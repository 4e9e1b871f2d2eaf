// findResource serves the loader's own entries; getResources, and so ServiceLoader, never sees them.
package com.example.themes;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;

public class ThemeLoader extends ClassLoader {
    private final File root;

    public ThemeLoader(File root, ClassLoader parent) {
        super(parent);
        this.root = root;
    }

    @Override
    protected URL findResource(String name) { // want incomplete-resources:warning
        File file = new File(root, name);
        try {
            return file.isFile() ? file.toURI().toURL() : null;
        } catch (MalformedURLException e) {
            return null;
        }
    }
}
