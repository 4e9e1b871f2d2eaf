// A field that holds the one class is a cache.
// silent unlocked-define, null-class

public class SingleClassField extends ClassLoader {
    private byte[] bytes;
    private Class<?> main;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.equals("app.Main")) {
            return super.loadClass(name, resolve);
        }
        if (main == null) {
            main = defineClass(name, bytes, 0, bytes.length);
        }
        return main;
    }
}
