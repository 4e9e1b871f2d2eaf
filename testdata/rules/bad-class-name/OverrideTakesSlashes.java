// The override takes slashes, and passes on only what it has not found.
public class OverrideTakesSlashes {
    private static class Lenient extends ClassLoader {
        byte[] bytes;

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            return name.startsWith("shop") ? defineClass(name.replace('/', '.'), bytes, 0, bytes.length) : super.loadClass(name);
        }
    }

    Class<?> load(String tail) throws Exception {
        return new Lenient().loadClass(tail + "/Cart");
    }
}
