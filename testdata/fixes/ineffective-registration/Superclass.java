// The superclass is registered too.
class Superclass extends Base {
    static {
        registerAsParallelCapable();
    }

}

class Base extends ClassLoader {
    Base() {
    }
}
