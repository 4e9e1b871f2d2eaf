import java.net.URL;
import java.net.URLClassLoader;

// The block moves up.
class AfterInstance extends URLClassLoader {
    static final AfterInstance INSTANCE = new AfterInstance(new URL[0]);

    static {
        registerAsParallelCapable();
    }

    AfterInstance(URL[] urls) {
        super(urls);
    }
}
