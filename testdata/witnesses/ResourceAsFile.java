/** The resource is in a jar on the class path. */
class ResourceAsFile {
    public static void main(String[] args) throws Throwable {
        Witness.expect(new String(Settings.defaults()).startsWith("owner="), "the wrong resource was read");
    }
}
