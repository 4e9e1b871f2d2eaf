import java.net.URL;
import java.net.URLClassLoader;

// Null is only one of the choices.
class Chosen {
    ClassLoader open(URL[] urls, boolean apart) {
        return new URLClassLoader(urls, apart ? null : ClassLoader.getSystemClassLoader());
    }
}
