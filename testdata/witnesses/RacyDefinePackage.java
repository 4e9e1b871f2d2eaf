import java.util.jar.Manifest;

/** A second thread defines the package after the first has seen that it is missing. */
class RacyDefinePackage {
    public static void main(String[] args) throws Throwable {
        Race race = new Race();
        Manifest manifest = new Manifest() {
            @Override
            public java.util.jar.Attributes getMainAttributes() {
                race.pause();
                return super.getMainAttributes();
            }
        };
        ClassLoader loader = new VersionedLoader(Plugins.classes(Plugins.ITEM, Plugins.TOOL), manifest, Witness.HOST);
        race.run(() -> loader.loadClass(Plugins.ITEM), () -> loader.loadClass(Plugins.TOOL));
    }
}
