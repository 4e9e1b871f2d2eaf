// A loader that does without the JDK's lookups may take any name, but not one that passes the name on to them.
import java.net.URL;
import java.util.function.Function;

public class OwnLookup extends ClassLoader {
    Function<String, URL> index;

    @Override
    public URL getResource(String name) {
        return index.apply(name);
    }
}

class Counted extends ClassLoader {
    int requests;

    @Override
    public URL getResource(String name) {
        requests++;
        return super.getResource(name);
    }
}

class Logos {
    URL indexed(OwnLookup loader) {
        return loader.getResource("/logo.png");
    }

    URL counted(Counted loader) {
        return loader.getResource("/logo.png"); // want bad-resource-name
    }
}
