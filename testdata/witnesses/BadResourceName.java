/** The resource is at the root of a jar on the class path. */
class BadResourceName {
    public static void main(String[] args) throws Throwable {
        Witness.expect(Settings.defaults().containsKey("owner"), "the wrong resource was read");
    }
}
