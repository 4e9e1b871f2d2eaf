// Loaders that serve resources of their own, and loaders that only seem to.
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;

public class Forms {
    static class FromSibling extends ClassLoader {
        private ClassLoader sibling;

        @Override
        protected URL findResource(String name) { // want incomplete-resources
            return sibling.getResource(name);
        }
    }

    static class ExceptClasses extends ClassLoader {
        private final Map<String, byte[]> files = new HashMap<>();

        @Override
        public InputStream getResourceAsStream(String name) { // want incomplete-resources
            return name.endsWith(".class") ? null : new ByteArrayInputStream(files.get(name));
        }
    }

    static class KeptParent extends ClassLoader {
        private final ClassLoader parent;

        KeptParent(ClassLoader parent) {
            super(parent);
            this.parent = parent;
        }

        @Override
        public URL getResource(String name) {
            return parent.getResource(name);
        }
    }

    static class Caching extends ClassLoader {
        private final Map<String, URL> cache = new HashMap<>();

        @Override
        public URL getResource(String name) {
            URL url = cache.get(name);
            if (url == null) {
                url = super.getResource(name);
                cache.put(name, url);
            }
            return url;
        }

        @Override
        public InputStream getResourceAsStream(String name) {
            try {
                URLConnection connection = getResource(name).openConnection();
                return new BufferedInputStream(connection.getInputStream());
            } catch (IOException e) {
                return null;
            }
        }
    }

    static class Memoizing extends ClassLoader {
        private final Map<String, URL> cache = new HashMap<>();

        @Override
        public URL getResource(String name) {
            return cache.computeIfAbsent(name, key -> getParent().getResource(key));
        }
    }

    static class Compiled extends ClassLoader {
        private final Map<String, byte[]> classes = new HashMap<>();

        @Override
        public InputStream getResourceAsStream(String name) {
            byte[] code = classes.get(name.substring(0, name.length() - 6).replace('/', '.'));
            return code == null ? null : new ByteArrayInputStream(code);
        }
    }

    abstract static class Base extends ClassLoader {
        URL only;

        @Override
        protected URL findResource(String name) {
            return only;
        }
    }

    static class Complete extends Base {
        @Override
        protected Enumeration<URL> findResources(String name) {
            return only == null ? null : Collections.enumeration(Collections.singleton(only));
        }
    }
}
