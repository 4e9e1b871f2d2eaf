// No service can come from a loader that refuses every class, and ResourceBundle asks for one file at a time.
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

class Labels {
    static class Source extends ClassLoader {
        java.util.Map<String, URL> files;

        @Override
        protected URL findResource(String name) {
            return files.get(name);
        }
    }

    String title() {
        return java.util.ResourceBundle.getBundle("labels", java.util.Locale.ROOT, new Source()).getString("title");
    }
}
