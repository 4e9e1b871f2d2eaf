import java.net.URLClassLoader;

/** The loader has the class. */
class BadClassName {
    public static void main(String[] args) throws Throwable {
        Greeters.find(new URLClassLoader(Plugins.jar(Plugins.GREETER), Witness.HOST));
    }
}
