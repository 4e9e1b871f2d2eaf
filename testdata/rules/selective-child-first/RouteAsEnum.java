// silent child-first
import java.net.URL;
import java.net.URLClassLoader;

enum Route { HOST, PLUGIN }

class Compared extends URLClassLoader { // want order=selective
    Compared(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Route route = Route.PLUGIN;
        if (name.startsWith("java.")) route = Route.HOST;
        if (route == Route.HOST) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name); // want selective-child-first
    }
}

class Switched extends URLClassLoader { // want order=selective
    Switched(URL[] jars) { super(jars); }

    private static Route routeOf(String name) { return name.startsWith("plugin.") ? Route.PLUGIN : Route.HOST; }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        switch (routeOf(name)) {
            case PLUGIN:
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : findClass(name); // want selective-child-first
            default:
                return super.loadClass(name, resolve);
        }
    }
}

class Configured extends URLClassLoader { // want order=child-first
    Route route;

    Configured(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (route == Route.HOST) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        try {
            return loaded != null ? loaded : findClass(name); // want child-first
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
