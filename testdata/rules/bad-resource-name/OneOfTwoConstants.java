import java.io.File;
import java.net.URL;

class OneOfTwoConstants {
    static final class Place {
        private final String path;

        Place(String path) { this.path = path; }

        String path() { return path; }
    }

    static final Place ON_WEB = new Place("/index.html");
    static final Place PACKED = new Place("static/index.html");

    URL right(ClassLoader loader) { return loader.getResource(PACKED.path()); }

    URL wrong(ClassLoader loader) { return loader.getResource(ON_WEB.path()); } // want bad-resource-name

    URL mendedOnWindows(ClassLoader loader) {
        String name = "static" + File.separator + "index.html";
        if (File.separatorChar != '/') name = name.replace(File.separatorChar, '/');
        return loader.getResource(name);
    }
}
