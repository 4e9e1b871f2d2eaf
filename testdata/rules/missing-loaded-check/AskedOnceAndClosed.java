// Closing a loader is no second request.
import java.net.URL;
import java.net.URLClassLoader;

public class AskedOnceAndClosed {
    private static class Fresh extends URLClassLoader {
        Fresh(URL[] folders) {
            super(folders);
        }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            return name.startsWith("shop.") ? findClass(name) : super.loadClass(name);
        }
    }

    String describe(URL[] folders, String name) throws Exception {
        try (Fresh loader = new Fresh(folders)) {
            return loader.loadClass(name).toGenericString();
        }
    }
}
