// A factory makes the instance first.

public class InstanceFromFactory extends ClassLoader {
    static final ClassLoader SHARED = create();

    static {
        registerAsParallelCapable(); // want ineffective-registration "after it has made an instance"
    }

    private static ClassLoader create() {
        return new InstanceFromFactory();
    }
}
