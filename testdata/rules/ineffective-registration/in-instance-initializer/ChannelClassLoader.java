// The block lacks the static keyword, so it runs after ClassLoader's constructor.
// silent not-parallel-capable
import java.net.URL;
import java.net.URLClassLoader;

public class ChannelClassLoader extends URLClassLoader {
    {
        registerAsParallelCapable(); // want ineffective-registration:error
    }

    public ChannelClassLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
