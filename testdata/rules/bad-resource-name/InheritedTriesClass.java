// The helper asks a Class first, through its superclass, so its callers may write either form.
import java.net.URL;

public class InheritedTriesClass extends Finder {
    private final ClassLoader plugins = ClassLoader.getSystemClassLoader();

    URL defaults() {
        return find("/defaults.properties");
    }

    @Override
    URL find(String name) {
        URL own = super.find(name);
        return own != null ? own : plugins.getResource(name);
    }
}

class Finder {
    URL find(String name) {
        return Finder.class.getResource(name);
    }
}
