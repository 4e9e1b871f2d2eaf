// defineClass rejects an internal name with NoClassDefFoundError: IllegalName.
package com.example.codegen;

public class StubLoader extends ClassLoader {
    public StubLoader(ClassLoader parent) {
        super(parent);
    }

    public Class<?> defineStub(byte[] code) {
        return defineClass("com/example/codegen/Stub", code, 0, code.length); // want bad-class-name:error
    }
}
