// Code would be fetched over plain HTTP.
package com.example.update;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class UpdateChannel {
    public ClassLoader latest() throws MalformedURLException {
        URL jar = new URL("http://updates.example.com/client/latest.jar"); // want insecure-code-source:warning
        return new URLClassLoader(new URL[] {jar});
    }
}
