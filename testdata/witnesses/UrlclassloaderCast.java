/** The program lists its class path. */
class UrlclassloaderCast {
    public static void main(String[] args) throws Throwable {
        Witness.expect(ClassPath.entries().toString().contains("resources.jar"), "an entry is missing");
    }
}
