import java.net.URL;
import java.net.URLClassLoader;

/** A jar is added at run time. */
class ReflectiveLoaderAccess {
    public static void main(String[] args) throws Throwable {
        URLClassLoader loader = new URLClassLoader(new URL[0], Witness.HOST);
        Extensions.add(loader, Plugins.jar(Plugins.ITEM)[0]).loadClass(Plugins.ITEM);
    }
}
