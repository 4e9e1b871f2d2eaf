/** A caller probes for a class, ready for ClassNotFoundException. */
class NullClass {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = new MemoryLoader(Plugins.classes(Plugins.ITEM), Witness.HOST);
        loader.loadClass(Plugins.ITEM);
        Witness.expect(!Witness.finds(loader, "shop.Optional"), "a missing class was found");
    }
}
