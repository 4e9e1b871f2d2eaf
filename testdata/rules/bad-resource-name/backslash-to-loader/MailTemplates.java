// Resource names are separated by '/', never by a backslash.
import java.net.URL;

public class MailTemplates {
    private final ClassLoader loader = MailTemplates.class.getClassLoader();

    public URL welcome() {
        return loader.getResource("templates\\welcome.txt"); // want bad-resource-name:error
    }
}
