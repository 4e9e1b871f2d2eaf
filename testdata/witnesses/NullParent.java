/** An isolated loader loads a JDBC driver. */
class NullParent {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = Drivers.isolate(Plugins.jar(Plugins.DRIVER));
        loader.loadClass(Plugins.DRIVER);
        Witness.expect(!Witness.finds(loader, Plugins.API), "the loader sees the host's classes");
    }
}
