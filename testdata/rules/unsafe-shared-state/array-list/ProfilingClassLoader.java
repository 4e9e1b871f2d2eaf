// findClass runs under the per-name lock only and appends to an ArrayList.
package org.example.runtime;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

public class ProfilingClassLoader extends URLClassLoader {
    private final List<String> loadOrder = new ArrayList<>();

    static {
        registerAsParallelCapable();
    }

    public ProfilingClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = super.findClass(name);
        loadOrder.add(name); // want unsafe-shared-state:warning
        return type;
    }

    public int definedCount() {
        return loadOrder.size();
    }
}
