// A project with a URLClassLoader of its own may run all but its launcher under that.
import java.net.URL;
import java.net.URLClassLoader;

public class UnderOwnLoader {
    URL[] jars() {
        return ((URLClassLoader) getClass().getClassLoader()).getURLs(); // want urlclassloader-cast:note
    }
}

class Boot {
    public static void main(String[] args) {
        new Wider(((URLClassLoader) Boot.class.getClassLoader()).getURLs()); // want urlclassloader-cast:warning
    }
}

class Wider extends URLClassLoader {
    Wider(URL[] jars) {
        super(jars);
    }
}
