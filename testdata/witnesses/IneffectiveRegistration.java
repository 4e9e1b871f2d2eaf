/** Two threads ask the first instance for unrelated classes. */
class IneffectiveRegistration {
    public static void main(String[] args) throws Throwable {
        Race race = new Race();
        ClassLoader loader = new PluginLoader(Plugins.hooked(race::pause), Witness.HOST);
        boolean overtook = race.run(() -> loader.loadClass(Plugins.ITEM), () -> loader.loadClass(Plugins.TOOL));
        Witness.expect(overtook, "the first instance loads one class at a time");
    }
}
