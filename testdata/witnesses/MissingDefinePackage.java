import java.util.jar.Manifest;

/** A class reads the version of its package. */
class MissingDefinePackage {
    public static void main(String[] args) throws Throwable {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Implementation-Version", "2.1");
        Class<?> item = new VersionedLoader(Plugins.classes(Plugins.ITEM), manifest, Witness.HOST).loadClass(Plugins.ITEM);
        Witness.expect(item.getPackage().getImplementationVersion() != null, "getImplementationVersion() returns null");
    }
}
