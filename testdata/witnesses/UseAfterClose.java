import shop.api.Plugin;

/** A plugin needs a second class only when it is called. */
class UseAfterClose {
    public static void main(String[] args) throws Throwable {
        ((Plugin) new PluginHost().start(Plugins.jar(Plugins.GREETER, Plugins.ITEM)[0], Plugins.GREETER)).greet();
    }
}
