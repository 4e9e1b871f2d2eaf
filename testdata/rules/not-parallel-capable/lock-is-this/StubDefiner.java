// The lock override returns this, so no per-name lock is expected; it overrides no lookup, so no note either.
public class StubDefiner extends ClassLoader {
    public StubDefiner(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Object getClassLoadingLock(String name) {
        return this;
    }

    public synchronized Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }
}
