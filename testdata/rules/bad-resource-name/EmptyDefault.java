// A prefix that may be empty does not show that the name starts with the slash after it.
import java.net.URL;

public class EmptyDefault {
    String folder = "";

    URL find(ClassLoader loader, String file) {
        return loader.getResource(folder + "/" + file);
    }
}
