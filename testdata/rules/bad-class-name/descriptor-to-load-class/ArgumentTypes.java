// An array descriptor works with forName only.
package com.example.rpc;

public class ArgumentTypes {
    private final ClassLoader loader;

    public ArgumentTypes(ClassLoader loader) {
        this.loader = loader;
    }

    public Class<?> stringArray() throws ClassNotFoundException {
        return loader.loadClass("[Ljava.lang.String;"); // want bad-class-name:error
    }
}
