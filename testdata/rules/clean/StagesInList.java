import java.net.URL;
import java.net.URLClassLoader;

class StagesInList extends URLClassLoader { // want order=unknown
    enum Stage { LOADED, PARENT, OWN }

    StagesInList(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (Stage stage : Stage.values()) {
            try {
                switch (stage) {
                    case LOADED:
                        Class<?> loaded = findLoadedClass(name);
                        if (loaded != null) return loaded;
                        break;
                    case PARENT:
                        return getParent().loadClass(name);
                    default:
                        return findClass(name);
                }
            } catch (ClassNotFoundException next) {
            }
        }
        throw new ClassNotFoundException(name);
    }
}
