// The loader gets the root that one of the project's own classes came from.
import java.net.URL;
import java.net.URLClassLoader;

public class BesideOwnResource {
    Class<?> detached() throws Exception {
        URL own = BesideOwnResource.class.getResource("Sweeper.class");
        return over(new URL(own, "..")).loadClass("Sweeper");
    }

    URLClassLoader over(URL root) {
        return new URLClassLoader(new URL[] {root}, null); // want null-parent:note
    }
}
