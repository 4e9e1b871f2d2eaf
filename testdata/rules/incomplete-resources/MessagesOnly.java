// No service can come from a loader that refuses every class.
import java.net.URL;

public class MessagesOnly extends ClassLoader {
    private final ClassLoader translations;

    public MessagesOnly(ClassLoader translations) {
        this.translations = translations;
    }

    @Override
    public URL getResource(String name) {
        return translations.getResource(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
