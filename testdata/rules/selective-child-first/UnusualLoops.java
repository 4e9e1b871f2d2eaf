// Whatever the form of the loop, an empty list of prefixes proves nothing.
// silent child-first
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

public class UnusualLoops {
    abstract static class Base extends URLClassLoader {
        Base(URL[] urls) {
            super(urls);
        }

        Class<?> own(String name) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    static class Linked extends Base {
        static class Node {
            String prefix;
            Node next;
        }

        private Node first;

        Linked(URL[] urls) {
            super(urls);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            for (Node node = first; node != null; node = node.next) {
                if (name.startsWith(node.prefix)) {
                    return super.loadClass(name, resolve);
                }
            }
            return own(name); // want selective-child-first
        }
    }

    static class Counted extends Base {
        private String[] prefixes;
        private int count;

        Counted(URL[] urls) {
            super(urls);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            for (int i = 0; count > i; i++) {
                if (name.startsWith(prefixes[i])) {
                    return super.loadClass(name, resolve);
                }
            }
            return own(name); // want selective-child-first
        }
    }

    static class FromProperty extends Base {
        FromProperty(URL[] urls) {
            super(urls);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            String prefixes = System.getProperty("shared");
            if (prefixes != null && !prefixes.isEmpty()) {
                for (String prefix : prefixes.split(",")) {
                    if (name.startsWith(prefix)) {
                        return super.loadClass(name, resolve);
                    }
                }
            }
            return own(name); // want selective-child-first
        }
    }

    static class FromContext extends Base {
        interface Context {
            List<String> prefixes();
        }

        private Context context;

        FromContext(URL[] urls) {
            super(urls);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            List<String> prefixes = context.prefixes();
            if (prefixes != null && prefixes.size() > 0 && prefixes.contains(name)) {
                return super.loadClass(name, resolve);
            }
            return own(name); // want selective-child-first
        }
    }
}
