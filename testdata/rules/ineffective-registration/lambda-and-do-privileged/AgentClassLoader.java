// A lambda run from the static block, and an anonymous privileged action, both register their loader.
// silent not-parallel-capable
import java.net.URL;
import java.net.URLClassLoader;

public class AgentClassLoader extends URLClassLoader {
    static {
        Runnable setup = () -> registerAsParallelCapable();
        setup.run();
    }

    public AgentClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
