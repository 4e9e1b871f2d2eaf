// Entry points own their thread.
package com.example.boot;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class Bootstrap {
    public static void premain(String agentJar, Instrumentation instrumentation) throws Exception {
        ClassLoader loader = loaderFor(agentJar);
        Thread.currentThread().setContextClassLoader(loader);
        Class.forName("com.example.agent.Probes", true, loader);
    }

    public static void main(String[] args) throws Exception {
        ClassLoader loader = loaderFor(args[0]);
        Thread.currentThread().setContextClassLoader(loader);
        loader.loadClass(args[1]).getMethod("main", String[].class).invoke(null, (Object) args);
    }

    private static ClassLoader loaderFor(String jar) throws MalformedURLException {
        return new URLClassLoader(new URL[] {new File(jar).toURI().toURL()});
    }
}
