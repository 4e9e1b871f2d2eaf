/** A second thread asks for a class while the first is between the check and the definition. */
class UnlockedDefine {
    public static void main(String[] args) throws Throwable {
        Race race = new Race();
        ClassLoader loader = new PluginLoader(Plugins.hooked(race::pause), Witness.HOST);
        race.run(() -> loader.loadClass(Plugins.ITEM), () -> loader.loadClass(Plugins.ITEM));
    }
}
