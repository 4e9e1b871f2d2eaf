// A concurrent map, a synchronized wrapper and a local list are all safe to write.
package com.acme.host;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

public class StatisticsClassLoader extends URLClassLoader {
    private final Map<String, List<String>> interfaces = new ConcurrentHashMap<>();
    private final Set<String> defined = Collections.synchronizedSet(new HashSet<>());

    static {
        registerAsParallelCapable();
    }

    public StatisticsClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = super.findClass(name);
        List<String> names = new ArrayList<>();
        for (Class<?> implemented : type.getInterfaces()) {
            names.add(implemented.getName());
        }
        interfaces.put(name, names);
        defined.add(name);
        return type;
    }
}
