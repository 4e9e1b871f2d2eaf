// A block is no lock, though its name ends in one.
public class ReadsBlock extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    public interface Store {
        byte[] readBlock(String name);
    }

    private final Store store;

    public ReadsBlock(Store store) {
        this.store = store;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> type = findLoadedClass(name);
        if (type != null) {
            return type;
        }
        byte[] bytes = store.readBlock(name);
        return defineClass(name, bytes, 0, bytes.length); // want unlocked-define:error
    }
}
