/** A class has its superclass in the same loader. */
class DefineInCompute {
    public static void main(String[] args) throws Throwable {
        new MemoryLoader(Plugins.classes(Plugins.BOOK, Plugins.ITEM), Witness.HOST).loadClass(Plugins.BOOK);
    }
}
