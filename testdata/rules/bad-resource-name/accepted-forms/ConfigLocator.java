// An absolute name for Class.getResource, a slash stripped first, and a retry after the right form.
// clean
package com.example.config;

import java.net.URL;

public class ConfigLocator {
    private final ClassLoader loader = ConfigLocator.class.getClassLoader();

    public URL defaults() {
        return ConfigLocator.class.getResource("/conf/app.properties");
    }

    public URL profile(String profile) {
        String path = "/conf/" + profile + ".properties";
        if (path.startsWith("/")) {
            path = path.substring(1);
        }
        return loader.getResource(path);
    }

    public URL lenient(String name) {
        URL found = loader.getResource(name);
        if (found == null) {
            found = loader.getResource("/" + name);
        }
        return found;
    }
}
