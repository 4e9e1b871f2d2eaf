/** The class is extended from another package. */
class SubclassRelativeResource {
    public static void main(String[] args) throws Throwable {
        new shop.ui.Screen().layout().openStream().close();
        Witness.expect(new shop.ui.Screen() {}.layout() != null, "the lookup returns null");
    }
}
