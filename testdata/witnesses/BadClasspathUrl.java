import java.io.File;

/** The folder holds a jar with the class. */
class BadClasspathUrl {
    public static void main(String[] args) throws Throwable {
        File jar = new File(Plugins.jar(Plugins.ITEM)[0].toURI());
        Libraries.open(jar.getParentFile()).loadClass(Plugins.ITEM);
    }
}
