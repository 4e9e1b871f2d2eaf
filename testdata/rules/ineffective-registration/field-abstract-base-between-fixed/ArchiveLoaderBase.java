// The same code with that one fault mended.
// Written after the report at https://github.com/spring-projects/spring-boot/pull/41665
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.atomic.LongAdder;

public abstract class ArchiveLoaderBase extends URLClassLoader {
    static {
        ClassLoader.registerAsParallelCapable();
    }

    private final LongAdder requests = new LongAdder();

    protected ArchiveLoaderBase(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        requests.increment();
        return super.loadClass(name, resolve);
    }

    public long requestCount() {
        return requests.sum();
    }
}
