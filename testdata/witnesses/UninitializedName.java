import java.io.File;
import java.net.URL;

/** The loader is constructed. */
class UninitializedName {
    public static void main(String[] args) throws Throwable {
        ClassLoader loader = new PluginLoader(new File("plugins/search"), new URL[0], Witness.HOST);
        Witness.expect("search".equals(loader.getName()), "the loader has the wrong name");
    }
}
