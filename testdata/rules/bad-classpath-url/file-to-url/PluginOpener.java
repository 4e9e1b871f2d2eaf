// File.toURL() does not escape '#' or '%'.
package com.example.plugins;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class PluginOpener {
    public ClassLoader open(File jar) throws MalformedURLException {
        URL[] urls = {jar.toURL()}; // want bad-classpath-url:warning
        return new URLClassLoader(urls, PluginOpener.class.getClassLoader());
    }
}
