package p;

import java.net.URL;

/** Has one finding: the error bad-resource-name. */
public class Slash {
    URL settings(ClassLoader loader) {
        return loader.getResource("/settings.properties");
    }
}
