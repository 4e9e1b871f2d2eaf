// A captured parent is no peer, nor is a loader of one's own making, nor the fixed fallback of a loader that is not public.
public class OlderLoaders {
    static ClassLoader over(ClassLoader parent) {
        return new ClassLoader(parent) { // order=parent-first
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                synchronized (this) {
                    return parent.loadClass(name);
                }
            }
        };
    }

    static class Generation extends ClassLoader {
        Generation next() {
            return new Generation();
        }
    }

    static class Reloading extends ClassLoader { // want not-parallel-capable:note
        private volatile Generation current = new Generation();

        void reload() {
            current = current.next();
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return current.loadClass(name);
        }
    }

    static class WithFallback extends ClassLoader { // want not-parallel-capable:note
        private final ClassLoader fallback;

        WithFallback(ClassLoader parent, ClassLoader fallback) {
            super(parent);
            this.fallback = fallback;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return fallback.loadClass(name);
        }
    }
}
