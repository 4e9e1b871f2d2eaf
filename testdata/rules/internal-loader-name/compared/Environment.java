// No loader has this class name since Java 9, so the test is always false.
package com.example.boot;

public class Environment {
    public static boolean isStandalone() {
        ClassLoader loader = Environment.class.getClassLoader();
        return loader.getClass().getName().equals("sun.misc.Launcher$AppClassLoader"); // want internal-loader-name:warning
    }
}
