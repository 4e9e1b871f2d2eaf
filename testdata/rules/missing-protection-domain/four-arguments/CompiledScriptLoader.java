// defineClass gets neither a ProtectionDomain nor a CodeSource.
package com.example.script;

public class CompiledScriptLoader extends ClassLoader {
    public CompiledScriptLoader(ClassLoader parent) {
        super(parent);
    }

    public Class<?> install(String name, byte[] code) {
        return defineClass(name, code, 0, code.length); // want missing-protection-domain:note
    }
}
