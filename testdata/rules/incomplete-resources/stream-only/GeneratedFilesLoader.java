// In-memory resources are reachable through getResourceAsStream alone.
package com.example.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;

public class GeneratedFilesLoader extends ClassLoader {
    private final Map<String, byte[]> files;

    public GeneratedFilesLoader(Map<String, byte[]> files, ClassLoader parent) {
        super(parent);
        this.files = files;
    }

    @Override
    public InputStream getResourceAsStream(String name) { // want incomplete-resources:warning
        byte[] content = files.get(name);
        return content != null ? new ByteArrayInputStream(content) : super.getResourceAsStream(name);
    }
}
