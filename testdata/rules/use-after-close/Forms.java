// The close is certain before the use, or the method keeps loaded code; or the loader is closed only on failure.
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

public class Forms {
    private final List<Runnable> plugins = new ArrayList<>();
    private URLClassLoader current;

    Object afterTheBlock(URL[] urls) throws Exception {
        Class<?> type;
        try (URLClassLoader loader = URLClassLoader.newInstance(urls)) {
            type = Class.forName("a.B", true, loader);
        }
        return type.getConstructor().newInstance(); // want use-after-close "returns"
    }

    void services(URL[] urls) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(urls)) {
            for (Runnable plugin : ServiceLoader.load(Runnable.class, loader)) {
                plugins.add(plugin); // want use-after-close "stores"
            }
        }
    }

    List<Class<?>> listed(URL[] urls, String[] names) throws Exception {
        List<Class<?>> classes = new ArrayList<>();
        URLClassLoader loader = null;
        try {
            loader = new URLClassLoader(urls);
            for (String name : names) {
                classes.add(loader.loadClass(name));
            }
        } finally {
            if (loader != null) {
                loader.close();
            }
        }
        return classes; // want use-after-close
    }

    URL fromField() throws IOException {
        current.close();
        return current.getResource("a"); // want use-after-close "after closing"
    }

    URL reopened(URL[] urls) throws IOException {
        current.close();
        current = new URLClassLoader(urls);
        return current.getResource("a");
    }

    Class<?> closedOnFailure(URL[] urls) throws Exception {
        URLClassLoader loader = new URLClassLoader(urls);
        try {
            return loader.loadClass("a.B");
        } catch (ClassNotFoundException e) {
            loader.close();
            throw e;
        }
    }

    void oneEachRound(URL[][] paths) throws Exception {
        for (URL[] urls : paths) {
            URLClassLoader loader = new URLClassLoader(urls);
            loader.loadClass("a.B");
            loader.close();
        }
    }
}
