// Each request gets a new private loader.
// silent unlocked-define
import java.net.URL;
import java.net.URLClassLoader;

public class PrivateAndFresh {
    static Class<?> inspect(URL[] urls, String name) throws ClassNotFoundException {
        Throwaway loader = new Throwaway(urls);
        return loader.loadClass(name);
    }

    private static class Throwaway extends URLClassLoader {
        Throwaway(URL[] urls) {
            super(urls);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return name.startsWith("app.") ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
