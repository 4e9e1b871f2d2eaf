// Classes are defined in map order; one whose superclass comes later cannot be resolved.
package net.harbor.boot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public class BatchClassLoader extends ClassLoader {
    public BatchClassLoader(ClassLoader parent) {
        super(parent);
    }

    public List<Class<?>> defineAll(Map<String, byte[]> compiled) {
        List<Class<?>> types = new ArrayList<>();
        for (Map.Entry<String, byte[]> entry : compiled.entrySet()) {
            byte[] bytes = entry.getValue();
            types.add(defineClass(entry.getKey(), bytes, 0, bytes.length)); // want missing-findclass:warning
        }
        return types;
    }
}
