/** A class asks where it came from. */
class MissingProtectionDomain {
    public static void main(String[] args) throws Throwable {
        Class<?> item = new FolderLoader(Plugins.FOLDER, Witness.HOST).loadClass(Plugins.ITEM);
        Witness.expect(item.getProtectionDomain().getCodeSource().getLocation() != null, "getLocation() returns null");
    }
}
