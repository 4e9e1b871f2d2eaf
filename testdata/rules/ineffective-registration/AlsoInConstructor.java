// The call in the constructor is idle, but the loader is registered.

public class AlsoInConstructor extends ClassLoader { // want parallel=yes
    static {
        registerAsParallelCapable();
    }

    public AlsoInConstructor() {
        registerAsParallelCapable();
    }
}
