// The second entry for a name is stopped by the in-progress set.
package io.tessera.modules;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class OnDemandLoader extends URLClassLoader {
    private final Set<String> inProgress = ConcurrentHashMap.newKeySet();
    private final Function<String, URL> repository;

    public OnDemandLoader(URL[] urls, Function<String, URL> repository, ClassLoader parent) {
        super(urls, parent);
        this.repository = repository;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!inProgress.add(name)) {
            return super.findClass(name);
        }
        try {
            addURL(repository.apply(name));
            return loadClass(name);
        } finally {
            inProgress.remove(name);
        }
    }
}
