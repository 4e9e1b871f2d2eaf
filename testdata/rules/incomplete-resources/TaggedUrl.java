// A URL that is rebuilt from an inherited one is no new resource.
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class TaggedUrl extends URLClassLoader {
    public TaggedUrl(URL[] jars) {
        super(jars);
    }

    @Override
    public URL findResource(String name) {
        URL plain = super.findResource(name);
        try {
            return plain == null ? null : new URL(plain.toExternalForm() + "#tag");
        } catch (MalformedURLException e) {
            return plain;
        }
    }
}
