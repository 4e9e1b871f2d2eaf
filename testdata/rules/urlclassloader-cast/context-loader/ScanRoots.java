// The context loader is often the system loader, hence a warning.
package com.example.scan;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;

public class ScanRoots {
    public List<URL> roots() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return Arrays.asList(((URLClassLoader) loader).getURLs()); // want urlclassloader-cast:warning
    }
}
