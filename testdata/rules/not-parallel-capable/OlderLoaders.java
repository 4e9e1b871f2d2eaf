// A captured parent is no peer, and a private loader's fixed fallback has no way to ask back.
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

    private static class WithFallback extends ClassLoader { // want not-parallel-capable:note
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
