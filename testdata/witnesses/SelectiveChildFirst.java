import shop.api.Plugin;

/** A plugin bundles a copy of the host's API, which the name test lets through. */
class SelectiveChildFirst {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = new PluginLoader(Plugins.jar(Plugins.GREETER, Plugins.ITEM, Plugins.API), Witness.HOST);
        ((Plugin) Witness.instance(loader, Plugins.GREETER)).greet();
    }
}
