/** The loader misses while it is the context loader. */
class ContextLoaderCycle {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = new PluginLoader(Plugins.jar(Plugins.ITEM), ClassLoader.getPlatformClassLoader());
        loader.loadClass(Plugins.API);
        Thread.currentThread().setContextClassLoader(loader);
        Witness.expect(!Witness.finds(loader, "shop.Optional"), "a missing class was found");
    }
}
