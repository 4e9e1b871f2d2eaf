// The loader asks its owner, which calls findClass on a loader that it keeps. That may be this one, so the loader
// is not said to be a mere forwarder.
import java.util.Map;

public class ThroughOwner {
    private ClassLoader loader;
    private Map<String, byte[]> code;

    public void start(Map<String, byte[]> code) {
        this.code = code;
        loader = new UnitLoader();
    }

    Class<?> search(String name) throws ClassNotFoundException {
        return name.startsWith("java.") ? Class.forName(name) : ((UnitLoader) loader).findClass(name);
    }

    class UnitLoader extends ClassLoader { // want order=unknown
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return search(name);
        }

        @Override
        protected synchronized Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = code.remove(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
