import java.net.URL;
import java.net.URLClassLoader;

/** The filter is asked directly, and then through a child. */
class OneArgLoadclass {
    public static void main(String[] args) throws Throwable {
        String hidden = "shop.internal.Secrets";
        ClassLoader filter = new ApiFilter(Witness.HOST);
        ClassLoader child = new URLClassLoader(new URL[0], filter);
        child.loadClass(Plugins.API);
        Witness.expect(!Witness.finds(filter, hidden), "the filter hides nothing");
        Witness.expect(!Witness.finds(child, hidden), "a child loader gets the class that the filter hides");
    }
}
