// The parent parameter is dropped, so the system loader becomes the parent.
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;

public class LibraryClassLoader extends URLClassLoader {
    public LibraryClassLoader(URL[] urls, ClassLoader parent) { // want ignored-parent:warning
        super(urls);
    }

    public void addLibrary(URL jar) {
        addURL(jar);
    }
}
