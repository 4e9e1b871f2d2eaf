// HTTPS, and HTTP to the loopback address.
// clean
package com.example.update;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class Channels {
    public ClassLoader release() throws MalformedURLException {
        return new URLClassLoader(new URL[] {new URL("https://updates.example.com/client/latest.jar")});
    }

    public ClassLoader development() throws MalformedURLException {
        return new URLClassLoader(new URL[] {new URL("http://127.0.0.1:8080/client/latest.jar")});
    }
}
