// Only the launcher expands class path wildcards; URLClassLoader does not.
package com.example.boot;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class Libraries {
    public static ClassLoader open() throws MalformedURLException {
        return new URLClassLoader(new URL[] {new URL("file:lib/*")}); // want bad-classpath-url:warning
    }
}
