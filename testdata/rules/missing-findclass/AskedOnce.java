// A private loader that is made for one request is never searched as a module or for a package.
public class AskedOnce {
    private static class Single extends ClassLoader {
        String target;
        byte[] bytes;

        Single(String target, byte[] bytes) {
            this.target = target;
            this.bytes = bytes;
        }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            return name.equals(target) ? defineClass(name, bytes, 0, bytes.length) : super.loadClass(name);
        }
    }

    static Class<?> mirror(String name, byte[] bytes) throws ClassNotFoundException {
        return new Single(name, bytes).loadClass(name);
    }
}
