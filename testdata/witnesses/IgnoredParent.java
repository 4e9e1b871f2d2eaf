import java.net.URLClassLoader;

/** A class has its superclass in the loader that was given as the parent. */
class IgnoredParent {
    public static void main(String[] args) throws Throwable {
        ClassLoader parent = new URLClassLoader(Plugins.jar(Plugins.ITEM), Witness.HOST);
        new PluginLoader(Plugins.jar(Plugins.BOOK), parent).loadClass(Plugins.BOOK);
    }
}
