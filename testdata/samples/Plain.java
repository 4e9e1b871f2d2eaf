package p;

import java.net.URL;
import java.net.URLClassLoader;

/** Has one finding: the note not-parallel-capable. */
public class Plain extends URLClassLoader {
    public Plain(URL[] urls) { super(urls); }
}
