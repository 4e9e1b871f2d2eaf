// There are too many sources to follow, and one of them is inside the loader: asking them is not just delegation.
public class ManySources extends ClassLoader { // want order=unknown
    abstract static class Source {
        abstract Class<?> loadClass(String name) throws ClassNotFoundException;
    }

    class Own extends Source {
        @Override
        Class<?> loadClass(String name) {
            return defineClass(name, code, 0, code.length);
        }
    }

    static class A extends Source { Class<?> loadClass(String name) { return null; } }
    static class B extends Source { Class<?> loadClass(String name) { return null; } }
    static class C extends Source { Class<?> loadClass(String name) { return null; } }
    static class D extends Source { Class<?> loadClass(String name) { return null; } }
    static class E extends Source { Class<?> loadClass(String name) { return null; } }
    static class F extends Source { Class<?> loadClass(String name) { return null; } }
    static class G extends Source { Class<?> loadClass(String name) { return null; } }
    static class H extends Source { Class<?> loadClass(String name) { return null; } }

    byte[] code;
    Source source;

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return source.loadClass(name);
    }
}
