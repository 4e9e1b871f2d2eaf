// URLClassLoader is registered, but it is the JDK's, so this is only the note.
package net.harbor.boot;

import java.net.URL;
import java.net.URLClassLoader;

public class MutableUrlLoader extends URLClassLoader { // want not-parallel-capable:note
    public MutableUrlLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    public void addURL(URL url) {
        super.addURL(url);
    }
}
