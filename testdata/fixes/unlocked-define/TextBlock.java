import java.net.URL;
import java.net.URLClassLoader;

// Comments move with the code, and a text block stays as it is.
class TextBlock extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    TextBlock(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("app.")) {
            return super.loadClass(name, resolve);
        }
        // Look first.
        Class<?> type = findLoadedClass(name); // may be null

        if (type == null) {
            System.out.print("""
    defining
    """);
            type = findClass(name);
        }
        return type;
    }
}
