/** The loader is asked for a class whose bytes it holds. */
class MissingFindclass {
    public static void main(String[] args) throws Throwable {
        new MemoryLoader(Plugins.classes(Plugins.BOOK, Plugins.ITEM), Witness.HOST).loadClass(Plugins.BOOK);
    }
}
