package p;

import java.net.URL;
import java.net.URLClassLoader;

/** Has no finding. */
public class Polite extends URLClassLoader {
    static { registerAsParallelCapable(); }

    public Polite(URL[] urls) { super(urls); }
}
