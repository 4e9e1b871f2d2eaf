// getName(), a descriptor into forName, the canonical name of a top-level class, and a '$' name.
// clean
package com.example.rpc;

public class TypeResolver {
    public Class<?> counterpart(Class<?> type, ClassLoader loader) throws ClassNotFoundException {
        return Class.forName(type.getName(), false, loader);
    }

    public Class<?> stringArray() throws ClassNotFoundException {
        return Class.forName("[Ljava.lang.String;");
    }

    public Class<?> self(ClassLoader loader) throws ClassNotFoundException {
        return loader.loadClass(TypeResolver.class.getCanonicalName());
    }

    public Class<?> mapEntry(ClassLoader loader) throws ClassNotFoundException {
        return loader.loadClass("java.util.Map$Entry");
    }
}
