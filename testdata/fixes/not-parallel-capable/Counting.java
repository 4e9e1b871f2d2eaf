import java.net.URL;
import java.net.URLClassLoader;

// The counter relied on the monitor.
class Counting extends URLClassLoader {
    private int misses;

    Counting(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        misses++;
        return super.findClass(name);
    }
}
