// Since Java 9 the application loader is no URLClassLoader, so the first test already leaves it out.
import java.net.URLClassLoader;

public class OnlyURLLoaders {
    boolean hasOwnPath(ClassLoader loader) {
        return loader instanceof URLClassLoader && !"sun.misc.Launcher$AppClassLoader".equals(loader.getClass().getName());
    }
}
