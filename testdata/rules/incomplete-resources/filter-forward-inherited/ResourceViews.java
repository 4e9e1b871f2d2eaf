// One override filters, one forwards to super, one consults the inherited URLs; none has resources of its own.
package com.example.plugins;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;

public class ResourceViews {
    public static class Filtering extends ClassLoader {
        @Override
        public URL getResource(String name) {
            return name.startsWith("internal/") ? null : super.getResource(name);
        }
    }

    public static class Tracing extends ClassLoader {
        @Override
        public InputStream getResourceAsStream(String name) {
            System.err.println("opening " + name);
            return super.getResourceAsStream(name);
        }
    }

    public static class LocalFirst extends URLClassLoader {
        public LocalFirst(URL[] urls) {
            super(urls);
        }

        @Override
        public URL getResource(String name) {
            URL local = findResource(name);
            return local != null ? local : super.getResource(name);
        }
    }
}
