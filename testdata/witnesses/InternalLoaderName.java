/** The application loader itself is tested. */
class InternalLoaderName {
    public static void main(String[] args) throws Throwable {
        Witness.expect(Loaders.isApplicationLoader(Witness.HOST), "it is false even for the application loader");
    }
}
