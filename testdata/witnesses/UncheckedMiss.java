import java.net.URLClassLoader;
import java.nio.file.Files;

/** A child loads its own class, which the parent does not have. */
class UncheckedMiss {
    public static void main(String[] args) throws Throwable {
        ClassLoader parent = new FolderLoader(Files.createTempDirectory("empty"), Witness.HOST);
        new URLClassLoader(Plugins.jar(Plugins.BOOK, Plugins.ITEM), parent).loadClass(Plugins.BOOK);
    }
}
