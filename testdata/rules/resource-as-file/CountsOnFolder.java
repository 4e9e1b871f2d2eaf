// Code that looks for a folder on the class path gets a note, and a class that opens any kind of location gets nothing.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Paths;

public class CountsOnFolder {
    File home() {
        return new File(CountsOnFolder.class.getResource("/").getPath()); // want resource-as-file:note
    }

    File settingsFolder() throws Exception {
        URL url = CountsOnFolder.class.getResource("/site.conf");
        return Paths.get(url.toURI()).toFile().getParentFile(); // want resource-as-file:note
    }

    boolean isUnpacked() {
        return new File(CountsOnFolder.class.getResource("/site.conf").getFile()).exists(); // want resource-as-file:note
    }

    public String keyStore(String configured) throws Exception {
        return new File(CountsOnFolder.class.getResource(configured).toURI()).getPath(); // want resource-as-file:note
    }

    public InputStream read(String name) throws Exception {
        return new FileInputStream(new File(CountsOnFolder.class.getResource(name).toURI())); // want resource-as-file:warning
    }

    InputStream settings() throws IOException {
        return Locations.open(CountsOnFolder.class.getResource("/site.conf").toString());
    }
}

class Locations {
    static InputStream open(String location) throws IOException {
        return location.indexOf(':') > 1 ? new URL(location).openStream() : new FileInputStream(location);
    }
}
