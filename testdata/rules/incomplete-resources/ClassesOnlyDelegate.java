// The delegate adds classes, and has no resources but those of the parent that both share.
import java.net.URL;

public class ClassesOnlyDelegate extends ClassLoader {
    private ClassLoader generation;

    void reload() {
        generation = new Generation(getParent());
    }

    ClassesOnlyDelegate(ClassLoader parent) {
        super(parent);
        generation = new Generation(parent);
    }

    @Override
    public URL getResource(String name) {
        return generation.getResource(name);
    }
}

class Generation extends ClassLoader {
    Generation(ClassLoader parent) {
        super(parent);
    }
}
