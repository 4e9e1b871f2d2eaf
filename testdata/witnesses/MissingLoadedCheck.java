/** A class is asked for after the JVM has loaded it as a superclass. */
class MissingLoadedCheck {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = new PluginLoader(Plugins.jar(Plugins.BOOK, Plugins.ITEM), Witness.HOST);
        Class<?> book = loader.loadClass(Plugins.BOOK);
        Witness.expect(loader.loadClass(Plugins.ITEM) == book.getSuperclass(), "there are two classes of one name");
    }
}
