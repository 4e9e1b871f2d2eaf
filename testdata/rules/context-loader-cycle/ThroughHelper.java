// The context loader comes from a helper, and a null check is no comparison with this.

public class ThroughHelper extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, current()); // want context-loader-cycle
    }

    private static ClassLoader current() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context != null ? context : getSystemClassLoader();
    }
}
