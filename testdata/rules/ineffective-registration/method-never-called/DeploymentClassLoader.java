// The call sits in a method that static initialization never runs.
// silent not-parallel-capable
package com.acme.host;

import java.net.URL;
import java.net.URLClassLoader;

public class DeploymentClassLoader extends URLClassLoader {
    public DeploymentClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    public void start(URL deployment) {
        registerAsParallelCapable(); // want ineffective-registration:error
        addURL(deployment);
    }
}
