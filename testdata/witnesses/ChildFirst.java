import shop.api.Plugin;

/** A plugin bundles its own copy of the host's API. */
class ChildFirst {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = new PluginLoader(Plugins.jar(Plugins.GREETER, Plugins.ITEM, Plugins.API), Witness.HOST);
        ((Plugin) Witness.instance(loader, Plugins.GREETER)).greet();
    }
}
