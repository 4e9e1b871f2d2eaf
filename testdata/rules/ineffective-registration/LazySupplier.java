// The lambda that makes an instance does not run during initialization.

public class LazySupplier extends ClassLoader {
    static final ThreadLocal<ClassLoader> PER_THREAD = ThreadLocal.withInitial(() -> new LazySupplier());

    static {
        registerAsParallelCapable();
    }
}
