// Code that ships with a bundle's activator may get a loader that takes the slash. The system loader never does.
import java.net.URL;

public class InContainer {
    URL own() {
        return InContainer.class.getClassLoader().getResource("/skin.css"); // want bad-resource-name:note
    }

    URL system() {
        return ClassLoader.getSystemResource("/skin.css"); // want bad-resource-name:error
    }
}

interface BundleContext {
    void open();
}

class Activator {
    void start(BundleContext context) {
        context.open();
    }
}
